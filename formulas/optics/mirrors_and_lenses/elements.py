"""A converging lens and a concave mirror: the ports that carry a focal length."""

from dataclasses import dataclass

from ipg_env.physics import Port, Quantity, Range, Scene, Setting, between, stage

from ...quantities import Length


@dataclass(frozen=True)
class OpticalRig(Setting):
    """What a lens or mirror is for. Each use has the fields that its stages read."""

    place: str  # for a last stage only, so that a problem names one place
    focal_length: Range
    diameter: Range
    mirror_focal_length: Range = Setting.NO_RANGE
    luminous: str = Setting.NO_WORD  # an object bright enough to be cast on a screen
    specimen: str = Setting.NO_WORD  # one for a magnifier
    micro_specimen: str = Setting.NO_WORD
    subject: str = Setting.NO_WORD  # one for a camera
    landmark: str = Setting.NO_WORD  # one for a telescope
    height: Range = Setting.NO_RANGE  # of whichever of these it has
    distance: Range = Setting.NO_RANGE  # of a subject or a landmark
    eyepiece: Range = Setting.NO_RANGE
    sensor: Range = Setting.NO_RANGE  # the width of a camera's
    rail: Range = Setting.NO_RANGE  # the length of an optical bench


OpticalRig(
    "optical bench",
    place="on an optical bench|in a practical class|in a physics laboratory",
    focal_length=between(10, 30, "cm"),
    diameter=between(3, 5, "cm"),
    mirror_focal_length=between(10, 35, "cm"),
    luminous="illuminated arrow|backlit pin|glowing marker",
    height=between(3, 15, "mm"),
    rail=between(1.5, 3, "m"),
)
OpticalRig(
    "candle demonstration",
    place="in a darkened room|at a public lecture|in a school demonstration",
    focal_length=between(15, 45, "cm"),
    diameter=between(6, 10, "cm"),
    mirror_focal_length=between(20, 60, "cm"),
    luminous="candle flame|taper flame",
    height=between(12, 30, "mm"),
    rail=between(1.5, 3, "m"),
)
OpticalRig(
    "lamp testing",
    place="in a lighting workshop|at a lamp factory|in a projection booth",
    focal_length=between(8, 20, "cm"),
    diameter=between(3, 6, "cm"),
    mirror_focal_length=between(8, 30, "cm"),
    luminous="lamp filament|glowing wire|LED strip",
    height=between(3, 10, "mm"),
    rail=between(1.5, 3, "m"),
)
OpticalRig(
    "hand lens",
    place="in a museum workroom|at a collector's desk|at a field station",
    focal_length=between(3, 9, "cm"),
    diameter=between(15, 30, "mm"),
    specimen="seed|tiny beetle|gemstone chip|printed letter",
    height=between(0.8, 3, "mm"),
)
OpticalRig(
    "home-made microscope",
    place="in a biology laboratory|in a hobbyist's workshop|at a science club",
    focal_length=between(12, 30, "mm"),
    diameter=between(4, 8, "mm"),
    micro_specimen="pollen grain|diatom|plant cell",
    height=between(30, 120, "um"),
    eyepiece=between(25, 60, "mm"),
)
OpticalRig(
    "wildlife camera",
    place="in a camera workshop|at a nature reserve|in a photographer's studio",
    focal_length=between(100, 300, "mm"),
    diameter=between(20, 50, "mm"),
    subject="heron|deer|crane",
    height=between(0.9, 1.4, "m"),
    distance=between(8, 40, "m"),
    sensor=between(36, 44, "mm"),
)
OpticalRig(
    "close-up camera",
    place="in a photographic studio|at an auction house|at a camera club",
    focal_length=between(50, 105, "mm"),
    diameter=between(8, 25, "mm"),
    subject="figurine|flower|chess piece",
    height=between(4, 10, "cm"),
    distance=between(35, 90, "cm"),
    sensor=between(36, 54, "mm"),
)
OpticalRig(
    "coastal telescope",
    place="at a coastguard station|at a harbour lookout|in an instrument maker's shop",
    focal_length=between(35, 80, "cm"),
    diameter=between(40, 80, "mm"),
    mirror_focal_length=between(45, 90, "cm"),
    landmark="lighthouse|ship's mast|beacon tower",
    height=between(12, 40, "m"),
    distance=between(3, 12, "km"),
    eyepiece=between(15, 40, "mm"),
)
OpticalRig(
    "amateur telescope",
    place="at an amateur observatory|in a back garden|at an astronomy club",
    focal_length=between(70, 150, "cm"),
    diameter=between(60, 120, "mm"),
    mirror_focal_length=between(75, 180, "cm"),
    landmark="church spire|radio mast|hilltop monument",
    height=between(20, 60, "m"),
    distance=between(8, 25, "km"),
    eyepiece=between(10, 32, "mm"),
)


@dataclass(frozen=True)
class ThinLens(Port):
    """A thin converging lens, in air, that later stages call "lens L" and set up afresh."""

    focal_length: Length

    state = ("focal_length",)


@dataclass(frozen=True)
class ConcaveMirror(Port):
    """Something that later stages call "the concave mirror" and set up afresh."""

    focal_length: Length

    state = ("focal_length",)


def lens_focal_length(scene: Scene, rig: OpticalRig, *, drawn: bool) -> Quantity:
    """For the stage that brings lens L in."""
    scene.introduces("lens L")
    phrase = "focal length of lens L"
    if drawn:
        return scene.cause(Length, "f", phrase, rig.focal_length)
    return scene.effect(Length, "f", phrase, rig.focal_length)


def focal_length_of_mirror(scene: Scene, rig: OpticalRig, *, drawn: bool) -> Quantity:
    """For the stage that brings the concave mirror in."""
    scene.introduces("concave mirror")
    phrase = "focal length of the concave mirror"
    if drawn:
        return scene.cause(Length, "f_M", phrase, rig.mirror_focal_length)
    return scene.effect(Length, "f_M", phrase, rig.mirror_focal_length)


@stage
def given_lens(scene: Scene, rig: OpticalRig) -> ThinLens:
    """The lens's focal length is simply given."""
    focal = lens_focal_length(scene, rig, drawn=True)
    scene.tells(
        f"A thin converging lens L[ of focal length {focal}] is <to hand|available|chosen>.",
        f"Lens L is a thin <converging|convex> lens[ whose focal length is {focal}].",
        "The <equipment|apparatus> includes a thin converging lens, L[, with a focal length of "
        f"{focal}].",
    )
    return ThinLens(focal)


@stage
def given_mirror(scene: Scene, rig: OpticalRig) -> ConcaveMirror:
    """The mirror's focal length is simply given."""
    focal = focal_length_of_mirror(scene, rig, drawn=True)
    scene.tells(
        f"A concave mirror[ of focal length {focal}] is <to hand|available|chosen>.",
        f"A concave mirror[, whose focal length is {focal},] is <unpacked|cleaned|set in a "
        "holder>.",
        f"The <kit|stock of optics> includes a concave mirror[ with a focal length of {focal}].",
    )
    return ConcaveMirror(focal)
