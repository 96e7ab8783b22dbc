package camera

import (
	"image"
	"testing"

	"pgregory.net/rapid"
)

func TestTheWorldNeverLeavesTheView(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := func(name string, least, most int) image.Point {
			return image.Pt(rapid.IntRange(least, most).Draw(t, name), rapid.IntRange(least, most).Draw(t, name))
		}
		var c Camera
		c.Resize(size("viewport", 50, 2000))
		c.Cover(size("world", 1, 2048))
		if c.Window().Inset(-int(1/c.Pitch())-1).Intersect(c.World()) != c.World() {
			t.Fatalf("starts with %v of %v in view", c.Window(), c.World())
		}
		for range 5 {
			at := size("at", 0, 50)
			c.Zoom(rapid.Float64Range(0.1, 10).Draw(t, "factor"), float64(at.X), float64(at.Y))
			by := size("pan", -5000, 5000)
			c.Pan(float64(by.X), float64(by.Y))
			square := c.Window().Min
			x, y := c.Corner(square)
			if back, inside := c.SquareAt(x+c.Pitch()/2, y+c.Pitch()/2); c.Window().Empty() || !inside || back != square {
				t.Fatalf("the middle of %v is in %v, with %v in view", square, back, c.Window())
			}
		}
	})
}

func TestAPinchZoomsAboutTheFingers(t *testing.T) {
	var c Camera
	c.Resize(image.Pt(400, 400))
	c.Cover(image.Pt(40, 40))
	fingers := Fingers{}
	fingers.Press(1, 105, 205)
	fingers.Press(2, 205, 205)
	fingers.Move(&c, 2, 305, 205)
	fingers.Move(&c, 3, 0, 0) // not pressed
	if square, _ := c.SquareAt(105, 205); c.Pitch() != 20 || square != image.Pt(10, 20) {
		t.Fatalf("the pitch is %v, with %v under the still finger", c.Pitch(), square)
	}
}
