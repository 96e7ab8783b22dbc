// Package camera zooms and pans over a world of squares. Lengths on screen are in device pixels.
package camera

import (
	"image"
	"math"
)

const (
	// From this pitch up, squares take a whole number of pixels, so that all look alike.
	leastWholePitch = 4
	// Zooming in stops when this many squares fill the viewport's shorter side, or two thirds of its longer one.
	fewestSquares = 4
)

// A Camera starts with the whole world in view.
type Camera struct {
	viewport, world image.Point
	zoom            float64 // less 1, so that the zero value fits the world
	x, y            float64 // the point of the world in the middle of the viewport
}

// Resize sets the size of the viewport.
func (c *Camera) Resize(viewport image.Point) {
	c.viewport = viewport
	c.Pan(0, 0)
}

// Cover sets the size of the world, and fits it into view if that is new.
func (c *Camera) Cover(world image.Point) {
	if world != c.world {
		c.world = world
		c.Fit()
	}
}

// World returns all squares.
func (c *Camera) World() image.Rectangle { return image.Rectangle{Max: c.world} }

// Fit shows the whole world.
func (c *Camera) Fit() { c.zoom, c.x, c.y = 0, float64(c.world.X)/2, float64(c.world.Y)/2 }

// Magnification returns how many times nearer the camera is than Fit puts it.
func (c *Camera) Magnification() float64 { return 1 + c.zoom }

// Zoomed reports whether the camera is nearer than Fit puts it.
func (c *Camera) Zoomed() bool { return c.zoom > 0 }

func (c *Camera) fittingPitch() float64 {
	return min(float64(max(c.viewport.X, 1))/float64(max(c.world.X, 1)), float64(max(c.viewport.Y, 1))/float64(max(c.world.Y, 1)))
}

// Pitch returns the size of a square.
func (c *Camera) Pitch() float64 {
	pitch := c.fittingPitch() * (1 + c.zoom)
	if pitch >= leastWholePitch {
		return math.Floor(pitch)
	}
	return pitch
}

// Corner returns where a square's top left corner is in the viewport.
func (c *Camera) Corner(square image.Point) (x, y float64) {
	pitch := c.Pitch()
	return math.Round(float64(c.viewport.X)/2-c.x*pitch) + float64(square.X)*pitch,
		math.Round(float64(c.viewport.Y)/2-c.y*pitch) + float64(square.Y)*pitch
}

// PointAt returns the place in the world, in squares, of a point of the viewport.
func (c *Camera) PointAt(x, y float64) (float64, float64) {
	left, top := c.Corner(image.Point{})
	return (x - left) / c.Pitch(), (y - top) / c.Pitch()
}

// SquareAt returns the square at a point of the viewport, and whether it is in the world.
func (c *Camera) SquareAt(x, y float64) (image.Point, bool) {
	x, y = c.PointAt(x, y)
	square := image.Pt(int(math.Floor(x)), int(math.Floor(y)))
	return square, square.In(c.World())
}

// Window returns the squares that are in view.
func (c *Camera) Window() image.Rectangle {
	first, _ := c.SquareAt(0, 0)
	last, _ := c.SquareAt(float64(c.viewport.X), float64(c.viewport.Y))
	return image.Rectangle{first, last.Add(image.Pt(1, 1))}.Intersect(c.World())
}

// Pan drags the world, as far as keeps the viewport filled.
func (c *Camera) Pan(dx, dy float64) {
	pitch := c.Pitch()
	within := func(centre float64, viewport, world int) float64 {
		half := min(float64(viewport)/pitch, float64(world)) / 2
		return min(max(centre, half), float64(world)-half)
	}
	c.x, c.y = within(c.x-dx/pitch, c.viewport.X, c.world.X), within(c.y-dy/pitch, c.viewport.Y, c.world.Y)
}

// Zoom magnifies by a factor, and keeps still what is at a point of the viewport.
func (c *Camera) Zoom(factor, x, y float64) {
	before := c.Pitch()
	nearest := float64(max(min(c.viewport.X, c.viewport.Y), max(c.viewport.X, c.viewport.Y)*2/3)) / fewestSquares / c.fittingPitch()
	c.zoom = max(min((1+c.zoom)*factor, nearest), 1) - 1
	shift := 1 - c.Pitch()/before
	c.Pan((x-float64(c.viewport.X)/2)*shift, (y-float64(c.viewport.Y)/2)*shift)
}

// Reveal pans to a square if it is not well in view.
func (c *Camera) Reveal(square image.Point) {
	if !square.In(c.Window().Inset(1)) {
		c.x, c.y = float64(square.X)+0.5, float64(square.Y)+0.5
		c.Pan(0, 0)
	}
}
