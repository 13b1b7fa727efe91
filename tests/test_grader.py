import json
import math
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ipg_env import grade
from ipg_env.errors import IPGError

CASES = [json.loads(line) for line in (Path(__file__).parent / "data/grading_cases.jsonl").open()]

RIGHT = [
    (r"\boxed{5 \text{ ms}^{-1}}", 5, "m/s"),
    (r"\boxed{5\ \text{ms}}", 0.005, "s"),
    (r"\boxed{3\ \mathrm{kg\,m^2\,s^{-1}}}", 3, "kg*m^2/s"),
    (r"\boxed{3 kgm/s}", 3, "N*s"),
    (r"\boxed{3\ \text{N-m}}", 3, "N*m"),
    (r"\boxed{3 N.m}", 3, "N*m"),
    (r"\boxed{3 newton metres}", 3, "N*m"),
    (r"\boxed{2.5 \text{ meters per second squared}}", 2.5, "m/s^2"),
    (r"\boxed{2.5 \text{ square centimetres}}", 2.5e-4, "m^2"),
    (r"\boxed{9.8 m/s2}", 9.8, "m/s^2"),
    (r"\boxed{9.8 m/s**2}", 9.8, "m/s^2"),
    (r"\boxed{\qty{4.7}{\kilo\ohm}}", 4700, "ohm"),
    (r"\boxed{\SI{4.7}{\micro\farad}}", 4.7, "uF"),
    (r"\boxed{\SI{2}{\metre\per\second\squared}}", 2, "m/s^2"),
    (r"\boxed{\num{1.2e3}\,\si{\newton\meter}}", 1200, "N*m"),
    (r"\boxed{\SI{30}{\degree}}", 30, "deg"),
    (r"\boxed{\SI{30}{\percent}}", 0.3, ""),
    (r"\boxed{4.7\,\mu\text{F}}", 4.7e-6, "F"),
    (r"\boxed{4.7\ \text{m}\Omega}", 4.7e-3, "ohm"),
    (r"\boxed{1.7\times10^{-8}\ \Omega\cdot\text{m}}", 1.7e-8, "ohm*m"),
    (r"\boxed{60\ \text{rpm}}", 1, "Hz"),
    (r"\boxed{1\ \text{Hz}}", 2 * math.pi, "rad/s"),
    (r"\boxed{50\ \mathrm{s^{-1}}}", 50, "Hz"),
    (r"\boxed{50\ \frac{1}{\text{s}}}", 50, "Hz"),
    (r"\boxed{50 /s}", 50, "Hz"),
    (r"\boxed{+2.5\ \text{D}}", 2.5, "1/m"),
    (r"\boxed{250\ \text{G}}", 0.025, "T"),
    (r"\boxed{12{,}500}", 12500, "W"),
    (r"\boxed{1,\!250,\!000}", 1.25e6, "W"),
    (r"\boxed{3{,}75}", 3.75, "m"),
    (r"\boxed{2 \cdot 10^3}", 2000, "m"),
    (r"\boxed{2*10^-3}", 0.002, "m"),
    (r"\boxed{2.5} \times 10^{3} J", 2500, "J"),
    (r"\boxed{1\tfrac12}", 1.5, ""),
    (r"\boxed{3/4\ \text{m}}", 0.75, "m"),
    (r"\boxed{\frac{\pi}{6}\ \text{rad}}", 30, "deg"),
    (r"\boxed{\frac{\sqrt3}{2}}", 0.866, ""),
    (r"\boxed{\frac{1+\sqrt{5}}{2}}", 1.618, ""),
    (r"\boxed{2-\sqrt{2}}", 0.5858, ""),
    (r"\boxed{5√2 m/s}", 7.071, "m/s"),
    (r"\boxed{√20}", 4.472, "m/s"),
    (r"\boxed{10\sin 30^\circ}", 5, "N"),
    (r"\boxed{\tan^{-1}(0.75)}", 36.87, "deg"),
    (r"\boxed{12(1-e^{-2})}", 10.376, "V"),
    (r"\boxed{1.5 million J}", 1.5e6, "J"),
    (r"\boxed{\text{The speed of the 2 kg block is } 5.0 \text{ m/s}}", 5, "m/s"),
    (r"\boxed{5.0 \text{ m/s at } 30^\circ \text{ above the horizontal}}", 5, "m/s"),
    (r"\boxed{5.0 \text{ N in the } -x \text{ direction}}", 5, "N"),
    (r"\boxed{2.01\ \text{s (3 s.f.)}}", 2.006, "s"),
    (r"\boxed{0.625\ (62.5\%)}", 0.625, ""),
    (r"\boxed{0.0654\ \text{m or } 6.54\ \text{cm}}", 0.0654, "m"),
    (r"\boxed{15\ \text{m/s} = 54\ \text{km/h}}", 15, "m/s"),
    (r"\boxed{0.0654} m, or \boxed{6.54} cm", 0.0654, "m"),
    (r"\boxed{-2 \text{ (inverted)}}", -2, ""),
    (r"\boxed{\mu_k \approx 0.30}", 0.3, ""),
    (r"\boxed{v_{\text{max}} \approx 3.4\,\text{m/s}.}", 3.4, "m/s"),
    (r"\boxed{\mathbf{3.4}\ \mathbf{m/s}}", 3.4, "m/s"),
    (r"\boxed{\color{red}{3.4}}", 3.4, "m/s"),
    (r"$\boxed{5}$ as expected", 5, "m"),
    (r"$\boxed{5}$ in the end", 5, "m"),
    ("$$\\boxed{5}$$\nA block of this mass is heavy.", 5, "kg"),
    (r"$\boxed{5}$. A longer rope changes nothing.", 5, "m"),
    (r"$\boxed{5}\,\text{km}$", 5000, "m"),
    (r"**\boxed{5}** kilometres", 5000, "m"),
    (r"\[\boxed{a = 2\ \text{m/s}^2}\] \[\boxed{v = 5\ \text{m/s}}\]", 5, "m/s"),
    (r"\boxed{4} Ω. Sorry, or rather \boxed{14} Ω", 14, "ohm"),
    ("**Final Answer**\n\n$$\n3.96 \\times 10^{-4}\\ \\text{C}\n$$", 3.96e-4, "C"),
    ("**Answer:** approximately 120 W, using P = IV with 2.5 A.", 120, "W"),
    ("Final answer: the speed is 5.0 m/s with g = 9.8 m/s^2.", 5, "m/s"),
    ("The answer is 5.0 m. I hope this answer is useful.", 5, "m"),
    ("The final answer is $5.0$ m.", 5, "m"),
    ("<answer>The tension is about 49 N.</answer>", 49, "N"),
    ("v = 5.0 m/s", 5, "m/s"),
    ("-3.4 m/s².", -3.4, "m/s^2"),
    (r"\boxed{101}", 100, "m"),
    (r"\boxed{{-}12{.}5}", -12.5, "m"),
    (r"\boxed{4.7\mathrm{e}{-6}}", 4.7e-6, "F"),
    (r"\boxed{0.000\,004\,70}", 4.7e-6, "F"),
    (r"\boxed{\begin{aligned} v &= \sqrt{2gh} \\ &= 12.5 \end{aligned}}", 12.5, "m/s"),
    (r"\boxed{v_1 \sim 12.5}", 12.5, "m/s"),
    (r"\boxed{4.70 \text{ micro farads}}", 4.7e-6, "F"),
    (r"\boxed{2.2 \text{ kilo-ohms}}", 2200, "ohm"),
    (r"\boxed{2.5 \text{ kilo-electron-volts}}", 2500, "eV"),
    (r"\boxed{2500 \text{ electron volts}}", 2500, "eV"),
    (r"\boxed{1.72e-8\ \varOmega{\cdot}\mathrm{m}}", 1.72e-8, "ohm*m"),
    (r"\boxed{9.8\ \text{m/s\textsuperscript{2}}}", 9.8, "m/s^2"),
    (r"\boxed{120\ \text{V}_{\text{rms}}}", 120, "V"),
    (r"\boxed{-2.50\ \text{dpt}}", -2.5, "m^-1"),
    (r"\boxed{300\ \text{r.p.m.}}", 5, "Hz"),
    (r"\boxed{300\ \text{r/min}}", 300, "rpm"),
    (r"\boxed{50 \text{ cycles per second}}", 50, "Hz"),
    (r"\boxed{14.3\ \text{full revolutions}}", 14.3, "revolution"),
    (r"\boxed{N_s = 240} turns", 240, ""),
    (r"\boxed{1200\ \text{turns/m}}", 1200, "m^-1"),
    (r"\boxed{2 \text{ s per revolution}}", 2, "s"),
    (r"\boxed{240\ \text{fringes}}", 240, ""),
    (r"\boxed{1.2\ \text{lines/mm}}", 1200, "m^-1"),
    (r"\boxed{62.5\%\ (0.625)}", 62.5, "percent"),
    (r"\boxed{45} in km/h.", 12.5, "m/s"),
    (r"\boxed{5} in second place", 5, "m"),
    (r"\boxed{5} thousand joules", 5, "kJ"),
    ("\\[\\boxed{5}\\]\nkilometres.", 5000, "m"),
    (r"v = 25/2, or \boxed{12.5}", 12.5, "m/s"),
    (r"That is 45 km/h or \boxed{12.5} m/s", 12.5, "m/s"),
    (r"The speed between 2 s and 4 s is \boxed{5}", 5, "m/s"),
    (r"\boxed{12.5}. Or 45 km/h.", 12.5, "m/s"),
    (r"\boxed{12.5} m/s, or more precisely 12.52 m/s", 12.5, "m/s"),
    ("\\boxed{5}\nOr, using energy with h = 8 m, the same.", 5, "m"),
    ("Final answer: 12.5 m/s\n45 km/h", 12.5, "m/s"),
    ("<answer>5</answer><answer>5</answer>", 5, "m"),
    ("The answer is 5 m<|im_end|>", 5, "m"),
]

WRONG = [
    (r"\boxed{101.1}", 100, "m", "wrong_value"),
    (r"\boxed{-5}", 5, "m", "wrong_sign"),
    (r"\boxed{5 \text{ MJ}}", 5e-3, "J", "wrong_value"),
    (r"\boxed{5 nm}", 5, "N*m", "wrong_unit"),
    (r"\boxed{60 Hz}", 60, "rad/s", "wrong_value"),
    (r"\boxed{2g}", 2, "m/s^2", "wrong_unit"),
    (r"\boxed{5 furlongs}", 5, "m", "unreadable"),
    (r"\boxed{5x}", 5, "m", "unreadable"),
    (r"\boxed{5 + x}", 5, "m", "unreadable"),
    (r"\boxed{5\omega}", 5, "m/s", "unreadable"),
    (r"\boxed{5\sqrt{g}}", 5, "m/s", "unreadable"),
    (r"\boxed{5 R}", 5, "m", "unreadable"),
    (r"\boxed{\sqrt{-4}}", 2, "m", "unreadable"),
    (r"\boxed{1e999}", 2, "m", "unreadable"),
    (r"\boxed{5} and finally \boxed{}", 5, "m", "unreadable"),
    (r"\boxed{5 \pm 0.1}", 5, "m", "hedged"),
    (r"\boxed{5} ± 2 m", 5, "m", "hedged"),
    (r"\boxed{5-4}", 1, "m", "hedged"),
    (r"\boxed{5–6 m}", 5, "m", "hedged"),
    (r"\boxed{5 \text{ to } 6}", 5, "m", "hedged"),
    (r"\boxed{5, 6}", 5, "m", "hedged"),
    (r"\boxed{5 \text{ or } -5}", 5, "m", "hedged"),
    (r"\boxed{5.00 \text{ or } 5.04}", 5, "m", "hedged"),
    (r"\boxed{v \ge 5}", 5, "m/s", "hedged"),
    (r"\boxed{4 < v < 5}", 4, "m/s", "hedged"),
    (r"\boxed{v_1 = 2 \quad v_2 = 5}", 5, "m/s", "hedged"),
    (r"\boxed{v = 5\ \text{m/s}, t = 2\ \text{s}}", 5, "m/s", "hedged"),
    (r"\boxed{5} m, or possibly 7 m", 5, "m", "hedged"),
    (r"\boxed{3} \boxed{4} \boxed{5}", 5, "m", "hedged"),
    (r"$\boxed{3}$ m and $\boxed{5}$ m", 5, "m", "hedged"),
    (r"\boxed{3} if it slips. Otherwise \boxed{5}", 5, "m", "hedged"),
    ("The answer is 5 m or 7 m.", 5, "m", "hedged"),
    (r"\pm\boxed{5}", 5, "m", "hedged"),
    (r"$7$ m or $\boxed{5}$ m", 5, "m", "hedged"),
    (r"\[ 7 \text{ or } \boxed{5} \]", 5, "m", "hedged"),
    (r"Between 3 and \boxed{5}", 5, "m", "hedged"),
    (r"\boxed{5}. Or maybe 7.", 5, "m", "hedged"),
    ("\\[\\boxed{5}\\]\nor\n\\[7\\]", 5, "m", "hedged"),
    (r"\boxed{7} or \boxed{5} or \boxed{5}", 5, "m", "hedged"),
    (r"\boxed{7}" + r" \boxed{5}" * 40, 5, "m", "hedged"),
    ("Option 1: \\boxed{7}\nOption 2: \\boxed{5}", 5, "m", "hedged"),
    (r"\boxed{v != 5}", 5, "m/s", "hedged"),
    (r"\boxed{3 \sim 5}", 5, "m", "hedged"),
    (r"\boxed{\text{at least } 5}", 5, "m", "hedged"),
    (r"\boxed{5 \text{ m at most}}", 5, "m", "hedged"),
    (r"\boxed{5 \text{ m or more}}", 5, "m", "hedged"),
    (r"\boxed{5 \text{ or so, maybe seven}}", 5, "m", "hedged"),
    ("Final answer: 5 m\nor 7 m", 5, "m", "hedged"),
    ("Final answer:\n5 m\n7 m", 5, "m", "hedged"),
    ("The answer is 7 m or the answer is 5 m.", 5, "m", "hedged"),
    ("<answer>7</answer> or <answer>5</answer>", 5, "m", "hedged"),
    ("<answer>7</answer><answer>5</answer>", 5, "m", "hedged"),
    ("<answer>5</answer> or 7", 5, "m", "hedged"),
    (r"\boxed{5} in km/h", 5, "m/s", "wrong_value"),
    ("\\[\\boxed{5}\\]\nkm/h", 5, "m/s", "wrong_value"),
    (r"\boxed{5} thousand m", 5, "m", "wrong_value"),
    (r"\boxed{50 \text{ cycles per second}}", 50, "rad/s", "wrong_value"),
    (r"\boxed{3 \text{ electrons}}", 3, "C", "wrong_unit"),
    (r"\boxed{0.625\ (62.5\%)}", 0.625, "percent", "hedged"),
    ("<answer>5 m", 5, "m", "cut_off"),
    ("The speed is 5 m/s.", 5, "m/s", "no_answer"),
    ("Using F = ma = 5 N", 5, "N", "no_answer"),
    (None, 5, "m", "no_answer"),
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["kind"])
def test_labelled_replies(case):
    assert grade(case["completion"], case["value"], case["unit"]).correct == case["correct"]


@pytest.mark.parametrize(("reply", "value", "unit"), RIGHT)
def test_right_answers_in_other_forms(reply, value, unit):
    result = grade(reply, value, unit)
    assert result.reason == "correct"
    assert result.answer == pytest.approx(value, rel=0.0101)


@pytest.mark.parametrize(("reply", "value", "unit", "reason"), WRONG)
def test_wrong_answers_say_why(reply, value, unit, reason):
    result = grade(reply, value, unit)
    assert (result.correct, result.reason) == (False, reason)


def test_thinking_opened_by_the_prompt_must_be_closed():
    assert grade(r"so \boxed{5}", 5, "m", thinking=True).reason == "cut_off"
    assert grade(r"hm</think> \boxed{5}", 5, "m", thinking=True).correct


def test_a_bad_key_is_the_callers_error():
    with pytest.raises(IPGError, match="not a unit"):
        grade("5", 5, "blorps")
    with pytest.raises(IPGError, match="finite"):
        grade("5", math.nan, "m")


def test_threads_agree():
    def verdict(case):
        return grade(case["completion"], case["value"], case["unit"]).correct

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(verdict, CASES * 4)) == [case["correct"] for case in CASES] * 4


PIECES = [
    *(
        r"\boxed{",
        r"\frac",
        r"\sqrt",
        r"\text{",
        r"\SI{",
        r"\pi",
        r"\times",
        r"\quad",
        r"\mu",
        "\\",
    ),
    *(
        "<think>",
        "</think>",
        "<answer>",
        "</answer>",
        "answer is ",
        " or ",
        " per ",
        "sin",
        "e",
        "1",
    ),
    *(
        "0",
        "9",
        "10",
        "2.5",
        "1e308",
        "km",
        "Hz",
        "m",
        "s",
        "½",
        "²",
        "⁻",
        "\ud800",
        "٣",
        "\0",
        "\n",
    ),
    *"{}()[]^_-+*/=,.;:$%°± ",
]


@settings(max_examples=3000, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(PIECES), max_size=24), st.sampled_from(["", "m/s", "Hz"]))
def test_no_reply_raises(pieces, unit):
    text = "".join(pieces)
    for reply in (text, rf"\boxed{{{text}}}", rf"\boxed{{1}}{text}\boxed{{2}}{text}"):
        result = grade(reply, 123.456, unit)
        assert result.correct == (result.reason == "correct")


@pytest.mark.parametrize(
    "piece", [*PIECES, "1,", "1 ", "(1", "1^", "1=", "x 1 ", "1/", "m/", "1,000"]
)
def test_work_is_bounded(piece):
    """Processor time, with a hundredfold margin: a stall here would take minutes."""
    start = time.process_time()
    for size in (3900, 2_000_000):
        flood = piece * (size // len(piece))
        for reply in (flood, rf"\boxed{{7 {flood}}}", rf"\boxed{{{flood}}}", f"answer: 7 {flood}"):
            assert not grade(reply, 123.456, "m").correct
    assert time.process_time() - start < 5
