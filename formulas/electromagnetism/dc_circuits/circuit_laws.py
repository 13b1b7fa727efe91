"""Batteries, dividers and null methods."""

from ipg_env.physics import law

from ...quantities import Count, Current, Length, Power, Resistance, SignedCurrent, Voltage


@law
def terminal_voltage(emf: Voltage, current: SignedCurrent, internal: Resistance) -> Voltage:
    """A battery's terminal voltage is its emf less the drop across its internal resistance."""
    return emf - current * internal


@law
def closed_circuit_current(emf: Voltage, external: Resistance, internal: Resistance) -> Current:
    """A battery's emf drives the current through the external and internal resistances together."""
    return emf / (external + internal)


@law
def potential_divider(voltage: Voltage, tapped: Resistance, other: Resistance) -> Voltage:
    """Two resistances in series share a voltage in proportion to their sizes."""
    return voltage * tapped / (tapped + other)


@law
def matched_load_power(emf: Voltage, resistance: Resistance) -> Power:
    """A load that matches its source's resistance has half the emf across it."""
    return emf**2 / (4 * resistance)


@law
def resistance_of_cell_array(resistance: Resistance, per_row: Count, rows: Count) -> Resistance:
    """Like cells multiply their resistance by the number in a row, and divide it by the rows."""
    return resistance * per_row / rows


@law
def potentiometer_balance(voltage: Voltage, balance_length: Length, length: Length) -> Voltage:
    """At balance, the voltage under test equals the drop along that much of the uniform wire."""
    return voltage * balance_length / length


@law
def internal_resistance_by_potentiometer(
    shunt: Resistance, open_length: Length, loaded_length: Length
) -> Resistance:
    """The two balance lengths are in the ratio of the emf to the loaded terminal voltage."""
    return shunt * (open_length - loaded_length) / loaded_length


@law
def metre_bridge_balance(standard: Resistance, adjacent: Length, remaining: Length) -> Resistance:
    """In a balanced bridge, the resistances are in the ratio of the lengths of wire beside them."""
    return standard * adjacent / remaining
