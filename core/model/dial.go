package model

import (
	"image"
	"image/color"
	"math"

	"github.com/collapselab/collapselab/core/square"
)

// A Kind is a family of dials whose shares add up to 1.
type Kind uint8

// The kinds of dial.
const (
	Tile Kind = iota
	Pattern
	Colour
	kinds
)

// A Dial is one number that the user can change: a tile's or pattern's weight, or a factor for a colour.
type Dial struct {
	Name    string // its key in a scene's weights
	Label   string
	Kind    Kind
	Default float64
	Look    *image.NRGBA
}

// Defaults returns the setting of each dial when the scene names none.
func (m *Model) Defaults() []float64 {
	settings := make([]float64, len(m.Dials))
	for i, dial := range m.Dials {
		settings[i] = dial.Default
	}
	return settings
}

// Weigh returns each option's weight for the given settings of the dials.
func (m *Model) Weigh(settings []float64) []float64 {
	// Products are kept as fraction and exponent, since any finite setting is valid.
	weights, exponents := make([]float64, len(m.Options)), make([]int, len(m.Options))
	greatest := math.MinInt
	for i, option := range m.Options {
		weights[i] = 1
		for _, dial := range option.Dials {
			if settings[dial] != 1 {
				fraction, exponent := math.Frexp(settings[dial])
				weights[i] *= fraction
				exponents[i] += exponent
			}
		}
		if weights[i] > 0 {
			greatest = max(greatest, exponents[i])
		}
	}
	for i, weight := range weights {
		if weight > 0 {
			weights[i] = math.Ldexp(weight, max(exponents[i]-greatest, -900))
		}
	}
	return weights
}

// Shares turns an amount per option into each dial's share among the dials of its kind.
func (m *Model) Shares(amounts []float64) []float64 {
	shares := make([]float64, len(m.Dials))
	var totals [kinds]float64
	for i, option := range m.Options {
		for _, dial := range option.Dials {
			shares[dial] += amounts[i]
			totals[m.Dials[dial].Kind] += amounts[i]
		}
	}
	for i, dial := range m.Dials {
		if shares[i] > 0 {
			shares[i] /= totals[dial.Kind]
		}
	}
	return shares
}

// ColourDial returns a dial that looks like a flat colour.
func ColourDial(name string, kind Kind, setting float64, c color.NRGBA) Dial {
	return Dial{Name: name, Label: name, Kind: kind, Default: setting, Look: square.Dot(c)}
}
