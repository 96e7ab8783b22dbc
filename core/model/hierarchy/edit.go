package hierarchy

import (
	"slices"
)

// Clone returns a copy for the edits below, which change it in place.
func (h Hierarchy) Clone() Hierarchy {
	h = slices.Clone(h)
	for i := range h {
		h[i].Children = slices.Clone(h[i].Children)
	}
	return h
}

// Link adds an edge with the mean weight of its siblings.
func (h Hierarchy) Link(parent, child string) Hierarchy {
	m, weight := &h[h.Index(parent)], 0.0
	for _, c := range m.Children {
		weight += c.Weight / float64(len(m.Children))
	}
	if weight == 0 {
		weight = 1
	}
	m.Children = append(m.Children, Child{child, weight})
	return h
}

// Unlink removes an edge.
func (h Hierarchy) Unlink(parent, child string) Hierarchy {
	m := &h[h.Index(parent)]
	m.Children = slices.DeleteFunc(m.Children, func(c Child) bool { return c.Name == child })
	return h
}

var newColours = []string{"#d96fa6", "#3fb8b0", "#c9893f", "#8f7fe0", "#b5c43c"}

// Add makes a new meta-tile a child of another.
func (h Hierarchy) Add(parent, name string) Hierarchy {
	return append(h, Meta{Name: name, Color: newColours[len(h)%len(newColours)], Children: []Child{}}).Link(parent, name)
}

// Remove takes a meta-tile out, with all its edges.
func (h Hierarchy) Remove(name string) Hierarchy {
	for _, parent := range h.Parents(name) {
		h.Unlink(parent, name)
	}
	return slices.DeleteFunc(h, func(m Meta) bool { return m.Name == name })
}
