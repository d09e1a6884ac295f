"""What a player says about themselves: a name, an avatar, and their app's settings."""

import json
import re
from typing import Any

from marshmallow import ValidationError, fields

from whist.web import inputs
from whist.web.inputs import documented, require_size
from whist.web.parsing import Input

LONGEST_AVATAR = 40
AVATAR = "[a-z0-9_-]*"
MOST_SETTINGS_BYTES = 4096


def _clean_avatar(text: str) -> str | None:
    wanted = f'Give up to {LONGEST_AVATAR} of a-z, 0-9, `_` and `-`, or "" for none.'
    require_size(text, 0, LONGEST_AVATAR, wanted)
    if not re.fullmatch(AVATAR, text):
        raise ValidationError(wanted)
    return text or None


class _Settings(fields.Dict):
    """It loads as JSON text, which is stored and shown just as it is."""

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        if not isinstance(value, dict):
            raise ValidationError("Give a JSON object.")
        try:
            data = json.dumps(
                value, ensure_ascii=False, allow_nan=False, separators=(",", ":")
            ).encode()
        except ValueError:
            raise ValidationError("It holds an endless number, or half of a character.") from None
        wanted = f"Give at most {MOST_SETTINGS_BYTES} bytes of JSON, not counting its layout."
        require_size(data, 0, MOST_SETTINGS_BYTES, wanted)
        return data.decode()


class PlayerRequest(Input):
    name = inputs.name("Two players may share a name. A new player needs one.", required=False)
    avatar = inputs.Text(
        _clean_avatar,
        **documented(
            "Names one of your app's own pictures, and shows wherever the name does. "
            '`""` removes it.',
            pattern=f"^{AVATAR}$",
            maxLength=LONGEST_AVATAR,
        ),
    )
    settings = _Settings(
        attribute="app_settings",
        **documented("Anything that your app keeps for this player, up to 4 KB. Replaced whole."),
    )
