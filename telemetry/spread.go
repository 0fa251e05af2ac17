package telemetry

import "slices"

// SpreadOf describes any values, which it sorts. With none, every figure is 0.
func SpreadOf(values []float64) Spread {
	if len(values) == 0 {
		return Spread{}
	}
	slices.Sort(values)
	return Spread{P50: values[rank(50, len(values))], P99: values[rank(99, len(values))], Max: values[len(values)-1]}
}
