package maze

import (
	"encoding/json"
	"fmt"
	"image"
)

// A Point is a cell. As JSON it is [x, y].
type Point image.Point

// MarshalJSON implements [json.Marshaler].
func (p Point) MarshalJSON() ([]byte, error) { return fmt.Appendf(nil, "[%d,%d]", p.X, p.Y), nil }

// UnmarshalJSON refuses a missing coordinate, which would otherwise be read as 0.
func (p *Point) UnmarshalJSON(data []byte) error {
	var pair []*int
	if json.Unmarshal(data, &pair) != nil || len(pair) != 2 || pair[0] == nil || pair[1] == nil {
		return fmt.Errorf("a point is [x, y] in whole numbers, not %.40s", data)
	}
	*p = Point{*pair[0], *pair[1]}
	return nil
}
