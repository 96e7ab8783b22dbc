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
)

// A Dial is one number that the user can change: a tile's or pattern's weight, or a factor for a colour.
type Dial struct {
	Name  string // its key in a scene's weights
	Label string
	Kind  Kind
	// Parent, if set, is the meta-tile among whose children it is weighed.
	Parent  string
	Default float64
	Look    *image.NRGBA
}

// Title returns its label, and its parent if it has one.
func (d Dial) Title() string {
	if d.Parent != "" {
		return d.Label + " within " + d.Parent
	}
	return d.Label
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
	if m.Tree != nil {
		settings = m.amongSiblings(settings)
	}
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

// Shares turns an amount per option into each dial's share among the dials of its kind and parent.
func (m *Model) Shares(amounts []float64) []float64 {
	shares := make([]float64, len(m.Dials))
	for i, option := range m.Options {
		for _, dial := range option.Dials {
			shares[dial] += amounts[i]
		}
	}
	return m.divided(shares, sum)
}

type family struct {
	kind   Kind
	parent string
}

// divided returns each dial's amount over what a function gathers from those of its family.
func (m *Model) divided(amounts []float64, gather func(total, amount float64) float64) []float64 {
	totals, shares := map[family]float64{}, make([]float64, len(amounts))
	for i, dial := range m.Dials {
		if f := (family{dial.Kind, dial.Parent}); amounts[i] > 0 {
			totals[f] = gather(totals[f], amounts[i])
		}
	}
	for i, dial := range m.Dials {
		if amounts[i] > 0 {
			shares[i] = amounts[i] / totals[family{dial.Kind, dial.Parent}]
		}
	}
	return shares
}

func sum(a, b float64) float64 { return a + b }

// ColourDial returns a dial that looks like a flat colour.
func ColourDial(name string, kind Kind, setting float64, c color.NRGBA) Dial {
	return Dial{Name: name, Label: name, Kind: kind, Default: setting, Look: square.Dot(c)}
}
