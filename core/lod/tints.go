package lod

import (
	"math"
	"slices"
)

// Tints are amounts as shares of a scale of colours from Low to High. One that has no amount is negative.
type Tints struct {
	Shares    []float32
	Low, High float64
}

// At returns a share, or none for what is not listed.
func (t *Tints) At(i int) float32 {
	if t == nil || i >= len(t.Shares) {
		return -1
	}
	return t.Shares[i]
}

// extremes returns the finite amounts at a share from either end, so that a few outliers do not take up the scale.
func extremes(amounts []float32, share float64) (low, high float64) {
	var some []float64
	for i := 0; i < len(amounts); i += len(amounts)/4096 + 1 {
		if !math.IsInf(float64(amounts[i]), 0) {
			some = append(some, float64(amounts[i]))
		}
	}
	if slices.Sort(some); len(some) == 0 {
		return 0, 0
	}
	cut := int(share * float64(len(some)))
	return some[cut], some[len(some)-1-cut]
}

// ErrorTints puts errors on an even scale from 0. It uses up the list.
func ErrorTints(errors []float32) *Tints {
	_, high := extremes(errors, 0.01)
	t := &Tints{errors, 0, max(high, 1e-6)}
	for i := range errors {
		errors[i] /= float32(t.High)
	}
	return t
}

// CostTints puts costs on a logarithmic scale. It uses up the list.
func CostTints(costs []float32) *Tints {
	low, high := extremes(costs, 0.03)
	t := &Tints{costs, max(low, high*1e-9, 1e-30), max(high, 1e-30)}
	span := max(math.Log(t.High/t.Low), 1e-9)
	for i, cost := range costs {
		if costs[i] = float32(max(math.Log(float64(cost)/t.Low)/span, 0)); math.IsInf(float64(cost), 0) {
			costs[i] = -1
		}
	}
	return t
}
