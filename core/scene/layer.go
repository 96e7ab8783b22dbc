package scene

import "fmt"

// A Layer is many pins in little room. Each square has the number of its tile or colour, from 1, or 0 for none.
type Layer struct {
	Tiles []string `json:"tiles"`
	Rows  [][]int  `json:"rows"`
	// Seed, in a held layer, stands in for the scene's. Once the layer is let go, the picture is that of the scene's seed again.
	Seed int64 `json:"seed,omitempty"`
}

// LayerOf returns the layer of some pins, or nil if there are none.
func LayerOf(pins []Pin) *Layer {
	if len(pins) == 0 {
		return nil
	}
	l, numbers := &Layer{}, map[string]int{}
	for _, pin := range pins {
		if numbers[pin.Tile] == 0 {
			l.Tiles = append(l.Tiles, pin.Tile)
			numbers[pin.Tile] = len(l.Tiles)
		}
		for len(l.Rows) <= pin.Y {
			l.Rows = append(l.Rows, []int{})
		}
		row := &l.Rows[pin.Y]
		*row = append(*row, make([]int, max(pin.X+1-len(*row), 0))...)
		(*row)[pin.X] = numbers[pin.Tile]
	}
	return l
}

// Pins returns those of a layer, which may be nil.
func (l *Layer) Pins() (pins []Pin) {
	for y := 0; l != nil && y < len(l.Rows); y++ {
		for x, number := range l.Rows[y] {
			if number > 0 {
				pins = append(pins, Pin{Point{x, y}, l.Tiles[number-1]})
			}
		}
	}
	return pins
}

func (l *Layer) check(field string) error {
	for y, squares := 0, 0; l != nil && y < len(l.Rows); y++ {
		if squares += len(l.Rows[y]); squares > maxSquares {
			return fmt.Errorf("%s: it is past the limit of 1024 × 1024 squares", field)
		}
		for _, number := range l.Rows[y] {
			if number < 0 || number > len(l.Tiles) {
				return fmt.Errorf("%s.rows[%d]: %d is out of range; use 0 to %d", field, y, number, len(l.Tiles))
			}
		}
	}
	return nil
}
