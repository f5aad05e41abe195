"""A board's colours, and its ways as strokes laid one over another."""

INK, SEA, SHALLOWS, LAND = "#2e2a25", "#c3dde8", "#dcedf1", "#f3ead0"
PAPER, FRAME, NAVY, _BALLAST = "#fffdf6", "#1f5c5a", "#23567d", "#d9ccab"
_SLEEPERS = 'stroke="#7a6444" stroke-dasharray="1.3 2.3"'
RAILWAY = (
    f'stroke="{_BALLAST}" stroke-width="10"',
    f'{_SLEEPERS} stroke-width="8"',
    f'stroke="{INK}" stroke-width="5"',
    f'stroke="{_BALLAST}" stroke-width="3.3"',
    f'{_SLEEPERS} stroke-width="3.3"',
)
SEA_LANE = (
    f'stroke="{SHALLOWS}" stroke-width="8" stroke-linecap="round"',
    f'stroke="{NAVY}" stroke-width="1.7" stroke-dasharray="5 4" stroke-linecap="round"',
)
SUPPLY = (
    f'stroke="{INK}" stroke-width="3.2"',
    f'stroke="{PAPER}" stroke-width="1.8" stroke-dasharray="5 5"',
)
