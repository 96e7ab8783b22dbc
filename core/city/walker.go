package city

import (
	"math"

	"github.com/collapselab/collapselab/core/camera"
	"github.com/collapselab/collapselab/core/city/kit"
)

// A walker's body and legs, in metres and seconds. The body is a box.
const (
	radius     = 0.28
	tall       = 1.7
	eyeHeight  = 1.6
	stride     = 0.45 // the highest step that needs no jump
	jumpHeight = 1.3
	gravity    = 20.0
	walking    = 4.2
	flying     = 11.0
	haste      = 2.0
	// Ceiling is the highest that one can fly.
	Ceiling = 60.0
	// skin lets a body rest on what it would otherwise touch.
	skin = 1e-3
	// longestMove is shorter than the thinnest railing.
	longestMove = 0.1
)

// A Walker is the player. Its eye's place is that of its feet.
type Walker struct {
	camera.Eye
	Flying bool

	rise     float64 // speed
	standing bool
	sunk     float64 // how far the eyes have yet to follow a step
}

// An Input is what the player asks for. Each way is from -1 to 1, and Up jumps.
type Input struct {
	Forward, Right, Up float64
	Run                bool
}

// Start returns where everyone begins: above a crossing, looking down on the roofs.
func Start() Walker {
	return Walker{Eye: camera.Eye{At: vec{(Side/2 + 0.5) * kit.Width, tourHeight, kit.Width / 2}, Yaw: -0.45, Pitch: -0.27}, Flying: true}
}

// View returns the walker's own eyes.
func (w *Walker) View() camera.Eye {
	eye := w.Eye
	eye.At[1] += eyeHeight - w.sunk
	return eye
}

// Resting reports whether nothing would change without an input.
func (w *Walker) Resting() bool { return (w.Flying || w.standing) && math.Abs(w.sunk) < 0.005 }

// obstacle returns the top of the highest thing that a body at a place would overlap. Land that is not known is a wall.
func (l *Land) obstacle(feet vec) (top float64, hit bool) {
	low, high := feet.Sub(vec{radius, -skin, radius}), feet.Add(vec{radius, tall, radius})
	if low[1] < 0 {
		hit = true
	}
	l.eachCell(low.Sub(vec{0, 1, 0}), high.Add(vec{0, 0.4, 0}), func(variant uint8, known bool, origin vec) { // some boxes stand out of their cell
		if !known {
			top, hit = math.Inf(1), true
		}
		from, to := low.Sub(origin), high.Sub(origin)
		for _, b := range kit.Boxes()[variant] {
			if from[0] < b.Max[0] && to[0] > b.Min[0] && from[2] < b.Max[2] && to[2] > b.Min[2] && from[1] < b.Max[1] && to[1] > b.Min[1] {
				top, hit = max(top, origin[1]+b.Max[1]), true
			}
		}
	})
	return top, hit
}

// free moves a walker out of what it is in, and reports whether the land there is known. A link's rounding takes a nudge, and a new building a lift to its top.
func (w *Walker) free(l *Land) bool {
	const nudge = 0.01
	for top, hit := l.obstacle(w.At); hit; top, hit = l.obstacle(w.At) {
		if math.IsInf(top, 1) {
			return false
		}
		for i := range 9 {
			beside := w.At.Add(vec{float64((i+1)%3 - 1), 1, float64((i/3+1)%3 - 1)}.Mul(nudge))
			if _, hit := l.obstacle(beside); !hit {
				w.At = beside
				return true
			}
		}
		w.At[1] = top
	}
	return true
}

// Step lets some seconds pass.
func (w *Walker) Step(l *Land, in Input, seconds float64) {
	if !w.free(l) {
		return
	}
	ahead, speed := camera.Eye{Yaw: w.Yaw}.Forward(), walking
	if w.Flying {
		ahead, speed, w.rise, w.standing = w.Forward(), flying, 0, false
	}
	if in.Run {
		speed *= haste
	}
	way := ahead.Mul(in.Forward).Add(w.Right().Mul(in.Right))
	if w.Flying {
		way[1] += in.Up
	} else if w.standing && in.Up > 0 {
		w.rise = math.Sqrt(2 * gravity * jumpHeight)
	}
	way = way.Mul(speed / max(way.Len(), 1))
	moves := math.Ceil((speed + math.Abs(w.rise) + 1) * seconds / longestMove)
	for range int(moves) {
		w.move(l, way, seconds/moves)
	}
	w.sunk *= math.Exp(-14 * seconds)
}

func (w *Walker) move(l *Land, way vec, seconds float64) {
	for _, axis := range []int{0, 2} {
		next := w.At
		next[axis] += way[axis] * seconds
		top, hit := l.obstacle(next)
		if hit && w.standing && top-w.At[1] <= stride {
			next[1] = top
			_, hit = l.obstacle(next)
		}
		if !hit {
			w.At, w.sunk = next, w.sunk+next[1]-w.At[1]
		}
	}
	if !w.Flying {
		w.rise -= gravity * seconds
	}
	next := w.At
	next[1] = min(next[1]+(way[1]+w.rise)*seconds, Ceiling)
	if w.standing && w.rise < 0 { // keep to the ground on the way down a stair
		next[1] = w.At[1] - stride
	}
	switch top, hit := l.obstacle(next); {
	case !hit && w.standing && w.rise < 0:
		w.standing = false
	case !hit:
		w.At, w.standing = next, false
	case next[1] < w.At[1] && top <= w.At[1]+skin:
		if w.standing {
			w.sunk += top - w.At[1]
		}
		w.At[1], w.rise, w.standing = top, 0, !w.Flying
	default:
		w.rise = 0
	}
}

// tourHeight clears the tallest spire.
const tourHeight = Levels*kit.Height + 3

// Tour flies on in slow curves for some seconds, unless the land ahead is not there yet.
func (w *Walker) Tour(l *Land, seconds float64) {
	if l.Known(w.At) > Span {
		w.Turn(0.06*math.Sin(w.At[0]/90+w.At[2]/70)*seconds, 0)
		w.At = w.At.Add(camera.Eye{Yaw: w.Yaw}.Forward().Mul(3 * seconds))
	}
}
