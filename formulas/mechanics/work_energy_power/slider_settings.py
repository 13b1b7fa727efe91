"""More things that slide, and where they do it."""

from ipg_env.physics import between

from .sliding import Slider

Slider(
    "curling stone",
    body="curling stone|granite stone",
    surface="sheet of ice|rink",
    rough="frosted ice|chipped ice|unswept ice",
    place="at a curling club|in an ice hall|at a winter sports club",
    mass=between(17, 20, "kg"),
    speed=between(1.2, 3.5, "m/s"),
    run=between(1.5, 8, "m"),
    friction=between(0.03, 0.08),
    size=between(11, 14, "cm"),
    stiffness=between(3000, 15000, "N/m"),
)
Slider(
    "ice-hockey puck",
    body="hockey puck|rubber puck",
    surface="rink|sheet of ice",
    rough="snowy ice|skate-scarred ice",
    place="in an ice arena|at a training ground|at a skating club",
    mass=between(155, 170, "g"),
    speed=between(3, 12, "m/s"),
    run=between(2, 14, "m"),
    friction=between(0.06, 0.2),
    size=between(2.4, 2.6, "cm"),
)
Slider(
    "airport suitcase",
    body="suitcase|travel trunk|holdall",
    surface="baggage deck|steel platform",
    rough="ribbed rubber|carpet|worn canvas",
    place="at an airport|in a ferry terminal|in a baggage hall",
    mass=between(8, 30, "kg"),
    speed=between(1.2, 4.5, "m/s"),
    run=between(0.5, 3, "m"),
    friction=between(0.2, 0.55),
    size=between(20, 35, "cm"),
    stiffness=between(1500, 9000, "N/m"),
)
Slider(
    "sorted parcel",
    body="parcel|package|carton",
    surface="sorting deck|steel runway",
    rough="rubber sheet|coarse canvas|bare plywood",
    place="in a sorting office|at a courier's depot|in a mail room",
    mass=between(0.5, 4, "kg"),
    speed=between(1.2, 4.5, "m/s"),
    run=between(0.4, 2.2, "m"),
    friction=between(0.2, 0.5),
    size=between(6, 14, "cm"),
    stiffness=between(200, 1800, "N/m"),
    track_height=between(0.5, 1.3, "m"),
)
Slider(
    "shuffleboard weight",
    body="shuffleboard puck|steel puck",
    surface="playing board|waxed lane",
    rough="unwaxed wood|worn varnish|felt",
    place="in a games room|at a social club|in a village hall",
    mass=between(280, 380, "g"),
    speed=between(1.2, 4, "m/s"),
    run=between(0.4, 2, "m"),
    friction=between(0.1, 0.35),
    size=between(2, 3, "cm"),
    stiffness=between(150, 900, "N/m"),
    track_height=between(30, 85, "cm"),
)
Slider(
    "block of ice",
    body="block of ice|slab of ice",
    surface="wet floor|steel deck",
    rough="sacking|sawdust|coir matting",
    place="at a fish market|in an ice factory|in a cold store",
    mass=between(10, 50, "kg"),
    speed=between(1.5, 5.5, "m/s"),
    run=between(0.8, 5, "m"),
    friction=between(0.1, 0.35),
    size=between(20, 40, "cm"),
    stiffness=between(2000, 14000, "N/m"),
)
Slider(
    "machined part",
    body="metal blank|aluminium billet|steel casting",
    surface="transfer track|guideway",
    rough="unoiled steel|rubber lining|fibreboard",
    place="in a machine shop|on an assembly line|in an engine works",
    mass=between(3.5, 9, "kg"),
    speed=between(1.2, 4.5, "m/s"),
    run=between(0.4, 2.5, "m"),
    friction=between(0.15, 0.5),
    size=between(7, 14, "cm"),
    stiffness=between(900, 7000, "N/m"),
)
Slider(
    "toy brick",
    body="toy brick|wooden cube|toy sled",
    surface="plastic track|toy runway",
    rough="carpet|sticky tape|foam sheet",
    place="in a playroom|at a toy fair|in a toy maker's workshop",
    mass=between(20, 120, "g"),
    speed=between(1.2, 4, "m/s"),
    run=between(20, 100, "cm"),
    friction=between(0.2, 0.55),
    size=between(1.5, 3.5, "cm"),
    stiffness=between(40, 350, "N/m"),
    track_height=between(15, 80, "cm"),
)
Slider(
    "hay bale",
    body="hay bale|bale of straw",
    surface="barn floor|polished platform",
    rough="rough planks|packed earth|loose chaff",
    place="on a farm|at a riding stable|in a feed store",
    mass=between(15, 35, "kg"),
    speed=between(1.5, 5.5, "m/s"),
    run=between(0.6, 4, "m"),
    friction=between(0.25, 0.6),
    size=between(35, 45, "cm"),
)
