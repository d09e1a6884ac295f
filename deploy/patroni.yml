# One of three Postgres machines that fail over by themselves: see docs/hosting.md.
# Each machine has its own name and address. Choose the passwords, the same on all three.

scope: whist
name: db1

etcd3:
  hosts: 10.0.0.1:2379,10.0.0.2:2379,10.0.0.3:2379

restapi:
  listen: 10.0.0.1:8008
  connect_address: 10.0.0.1:8008
  authentication: {username: patroni, password: API_PASSWORD}

postgresql:
  listen: 10.0.0.1:5432
  connect_address: 10.0.0.1:5432
  data_dir: /var/lib/postgresql/whist
  bin_dir: /usr/lib/postgresql/15/bin
  pgpass: /var/lib/postgresql/whist.pgpass
  use_unix_socket: true
  parameters:
    unix_socket_directories: /var/run/postgresql
  authentication:
    superuser: {username: postgres, password: SUPERUSER_PASSWORD}
    replication: {username: replicator, password: REPLICATION_PASSWORD}
  pg_hba:
    - local all all peer
    - local replication all scram-sha-256
    - host all all samenet scram-sha-256
    - host replication replicator samenet scram-sha-256

# Where the machine has a watchdog, it restarts a primary whose Patroni has hung.
watchdog:
  mode: automatic

# Read only when the cluster is first made. Change it later with `patronictl edit-config`.
bootstrap:
  initdb: [{encoding: UTF8}, {locale: C}, data-checksums]
  dcs:
    # A primary that has been silent for `ttl` seconds is replaced.
    ttl: 20
    loop_wait: 2
    retry_timeout: 8
    # A move is acknowledged only once a standby has it, and only that standby can be promoted.
    synchronous_mode: true
    synchronous_mode_strict: true
    postgresql:
      use_pg_rewind: true
      parameters:
        max_connections: 200
        wal_keep_size: 1GB
        # Statements and failing rows can hold cards.
        log_error_verbosity: terse
        log_min_error_statement: panic
