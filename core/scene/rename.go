package scene

import (
	"maps"
	"slices"
	"strings"
)

// Rename follows a tile's new name through the weights, shares and constraints.
func (s *Solving) Rename(old, name string) {
	renamed := func(tile string) string {
		if k, variant := strings.CutPrefix(tile, old+" "); variant && len(k) == 1 {
			return name + " " + k
		} else if tile == old {
			return name
		}
		return tile
	}
	weights := func(w Weights) Weights {
		if weight, named := w[old]; named {
			w = maps.Clone(w)
			delete(w, old)
			w[name] = weight
		}
		return w
	}
	pin := func(p Pin) Pin { return Pin{p.Point, renamed(p.Tile)} }
	s.Weights, s.Shares, s.Border = weights(s.Weights), weights(s.Shares), renamed(s.Border)
	s.Pins, s.Bans, s.Locked = mapped(s.Pins, pin), mapped(s.Bans, pin), LayerOf(mapped(s.Locked.Pins(), pin))
	s.Changes = mapped(s.Changes, func(c Change) Change { return Change{c.Step, weights(c.Weights), c.Move} })
	s.Counts = mapped(s.Counts, func(c Count) Count { return Count{renamed(c.Tile), c.Min, c.Max} })
	if s.Connect != nil {
		s.Connect = &Connect{mapped(s.Connect.Walkable, renamed), s.Connect.Points}
	}
}

func mapped[T any](list []T, change func(T) T) []T {
	list = slices.Clone(list)
	for i := range list {
		list[i] = change(list[i])
	}
	return list
}
