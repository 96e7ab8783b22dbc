package camera

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// An Eye looks into a space whose y is up. At a Yaw of 0 it looks along -z, and it turns right as that grows. Angles are in radians.
type Eye struct {
	At         mgl64.Vec3
	Yaw, Pitch float64
}

const steepest = 1.5

// Turn looks right and up.
func (e *Eye) Turn(right, up float64) {
	e.Yaw, e.Pitch = math.Remainder(e.Yaw+right, 2*math.Pi), min(max(e.Pitch+up, -steepest), steepest)
}

// Forward returns the way that it looks.
func (e Eye) Forward() mgl64.Vec3 {
	return mgl64.Vec3{math.Sin(e.Yaw) * math.Cos(e.Pitch), math.Sin(e.Pitch), -math.Cos(e.Yaw) * math.Cos(e.Pitch)}
}

// Right returns the way to its right.
func (e Eye) Right() mgl64.Vec3 { return mgl64.Vec3{math.Cos(e.Yaw), 0, math.Sin(e.Yaw)} }

// Facing returns the eye moved to where it sees a target from a distance.
func (e Eye) Facing(target mgl64.Vec3, distance float64) Eye {
	e.At = target.Sub(e.Forward().Mul(distance))
	return e
}

// A Lens has a field of view along the shorter side of a picture, and sees from Near to Far.
type Lens struct{ Field, Aspect, Near, Far float64 }

// Spread returns how far the right and the top edge of the picture are from its middle, at a distance of 1.
func (l Lens) Spread() (right, up float64) {
	half := math.Tan(l.Field / 2)
	return half * max(l.Aspect, 1), half / min(l.Aspect, 1)
}

// Matrix takes places that are measured from an origin to clip space. An origin near the eye keeps them exact in 32 bits.
func (e Eye) Matrix(l Lens, origin mgl64.Vec3) mgl64.Mat4 {
	_, up := l.Spread()
	at := e.At.Sub(origin)
	return mgl64.Perspective(2*math.Atan(up), l.Aspect, l.Near, l.Far).Mul4(mgl64.LookAtV(at, at.Add(e.Forward()), mgl64.Vec3{0, 1, 0}))
}

// Sees reports whether any of a box may be in the view of a matrix.
func Sees(view mgl64.Mat4, low, high mgl64.Vec3) bool {
	for side := range 6 {
		plane := view.Row(3).Add(view.Row(side / 2).Mul(float64(1 - side%2*2)))
		farthest := plane[3]
		for axis := range 3 {
			farthest += max(plane[axis]*low[axis], plane[axis]*high[axis])
		}
		if farthest < 0 {
			return false
		}
	}
	return true
}

// Project returns where a place is in the picture, from 0 to 1 from its top left, and whether it is in front of the eye.
func Project(view mgl64.Mat4, place mgl64.Vec3) (x, y float64, ahead bool) {
	clip := view.Mul4x1(place.Vec4(1))
	return 0.5 + clip[0]/clip[3]/2, 0.5 - clip[1]/clip[3]/2, clip[3] > 0
}
