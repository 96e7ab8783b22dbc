package camera

import "math"

// Fingers turns pressed pointers into pans and pinches.
type Fingers map[int]struct{ x, y float64 }

// Press puts a pointer down.
func (f Fingers) Press(id int, x, y float64) { f[id] = struct{ x, y float64 }{x, y} }

// Move drags the camera's world along with a pointer, if that is down.
func (f Fingers) Move(c *Camera, id int, x, y float64) {
	from, down := f[id]
	if !down {
		return
	}
	f.Press(id, x, y)
	for otherID, other := range f {
		// Zooming about the finger that is still keeps the world under both.
		if apart := math.Hypot(from.x-other.x, from.y-other.y); len(f) == 2 && otherID != id && apart > 0 {
			spread := math.Hypot(x-other.x, y-other.y) / apart
			c.Zoom(spread, other.x, other.y)
			from.x, from.y = other.x+(from.x-other.x)*spread, other.y+(from.y-other.y)*spread
		}
	}
	c.Pan((x-from.x)/float64(len(f)), (y-from.y)/float64(len(f)))
}
