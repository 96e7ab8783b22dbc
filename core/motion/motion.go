// Package motion moves metaballs in fixed steps of time, in the same way on every platform.
package motion

import (
	"image/color"
	"math"

	"github.com/collapselab/collapselab/core/exact"
	"github.com/collapselab/collapselab/core/metaball"
)

// A run has this many frames, at this many a second. Drift and Lava then join up with their start.
const (
	Frames = 3600
	Rate   = 60
)

// A Kind is a way of moving.
type Kind string

// The kinds.
const (
	None  Kind = "none"
	Drift Kind = "drift"
	Lava  Kind = "lava"
	Fluid Kind = "fluid"
)

// Kinds lists them all.
var Kinds = []Kind{None, Drift, Lava, Fluid}

// A Box is the picture that the balls move in.
type Box struct {
	Width, Height float64
	Seed          uint64
}

func (b Box) random(ball, what int) float64 {
	return exact.Unit(exact.Hash(exact.Hash(b.Seed, uint64(ball)), uint64(what)))
}

var colours = []color.NRGBA{{255, 64, 48, 255}, {48, 220, 96, 255}, {56, 112, 255, 255}, {255, 176, 32, 255}, {192, 64, 255, 255}, {32, 208, 224, 255}}

// Scatter returns balls at random places, of powers around a given one.
func (b Box) Scatter(count int, power float64) []metaball.Ball {
	balls := make([]metaball.Ball, count)
	for i := range balls {
		balls[i] = metaball.Ball{
			X: math.Floor(b.Width * (0.05 + float64(0.9*b.random(i, 0)))), Y: math.Floor(b.Height * (0.05 + float64(0.9*b.random(i, 1)))),
			Power: math.Ceil(10*power*(0.5+b.random(i, 2))) / 10, Colour: colours[i%len(colours)],
		}
	}
	return balls
}

// triangle goes from 0 up to 1 and back in each turn.
func triangle(turns float64) float64 { return 2 * math.Abs(turns-math.Floor(turns+0.5)) }

// eased is triangle with rounded ends.
func eased(turns float64) float64 {
	t := triangle(turns)
	return float64(t*t) * (3 - float64(2*t))
}

// Move returns where Drift or Lava has taken the balls at a frame. At frame 0 they are where they were given.
func (b Box) Move(kind Kind, balls []metaball.Ball, frame int) []metaball.Ball {
	moved, time := make([]metaball.Ball, len(balls)), float64(frame)/Frames
	for i, ball := range balls {
		// A whole number of turns in a run, in either direction.
		turns := func(what int, most float64) float64 {
			return float64(math.Copysign(math.Ceil(most*b.random(i, what)), b.random(i, what+1)-0.5) * time)
		}
		bounce := func(start, size, turns float64) float64 {
			return start + float64(size*(triangle(start/size/2+turns)-triangle(start/size/2)))
		}
		if kind == Lava {
			// Wax lingers at the bottom and at the top, and sways a little on its way.
			phase := b.random(i, 7)
			ball.X += float64(b.Width / 7 * (eased(phase+turns(3, 4)) - eased(phase)))
			level := triangle(ball.Y/b.Height/2 + turns(5, 2))
			rest := float64(level*level)*(3-float64(2*level)) - level
			ball.Y = bounce(ball.Y, b.Height, turns(5, 2)) + float64(float64(b.Height*rest)*min(triangle(time)*20, 1))
		} else {
			ball.X, ball.Y = bounce(ball.X, b.Width, turns(3, 4)), bounce(ball.Y, b.Height, turns(5, 5))
		}
		moved[i] = ball
	}
	return moved
}
