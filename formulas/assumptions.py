"""Assumptions that many stages share. A problem states each once, in one of its wordings."""

NO_AIR = (
    "<Ignore|Neglect|Disregard> <air resistance|air drag|the resistance of the air>.",
    "Air resistance <is negligible|can be ignored|plays no part|may be neglected>.",
)
LIGHT_STRINGS = (
    "<Any|Every> string or cord is light and <inextensible|does not stretch>.",
    "Treat <all strings and cords|every string or cord> as <massless|light> and inextensible.",
)
IDEAL_SPRINGS = (
    "<Every|Any> spring is light and obeys Hooke's law.",
    "<Treat|Regard> springs as <ideal and massless|massless and Hookean>.",
)
