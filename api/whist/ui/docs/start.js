const authorization = {
  statePlugins: {
    auth: {
      wrapSelectors: {
        // A ticket is a parameter of the one route that takes it, so it needs no box here.
        definitionsToAuthorize: (select) => (...args) => select(...args).filter((scheme) => !scheme.has("ticket")),
      },
      wrapActions: {
        // The last box would take the cursor, but most readers come with a player's token.
        showDefinitions: (show) => (...args) => {
          setTimeout(() => document.querySelector(".auth-container input")?.focus());
          return show(...args);
        },
        // A player's token outlasts a reload. The operator's is never written to the browser's disk.
        persistAuthorizationIfNeeded: (_, system) => () => {
          const kept = system.authSelectors.authorized().delete("operator");
          localStorage.setItem("authorized", JSON.stringify(kept.toJS()));
        },
      },
    },
  },
};

SwaggerUIBundle({
  dom_id: "#swagger-ui",
  url: "/openapi.json",
  deepLinking: true,
  defaultModelsExpandDepth: 0, // drawing every schema would hold up the routes
  persistAuthorization: true,
  plugins: [() => authorization],
  validatorUrl: null, // or it would send the spec's address to another host
});
