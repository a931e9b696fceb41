"""From a tap to the painted answer, on a slow phone: `python -m benchmarks.taps`."""
