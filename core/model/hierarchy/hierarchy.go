// Package hierarchy is hierarchical semantic WFC (Alaka and Bidarra, 2023). Meta-tiles resolve into other meta-tiles, and at last into the tiles of a set.
//
// An option is a whole path from the root to a variant of a tile, so a cell knows which parent its tile came from.
package hierarchy

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/wfc"
)

// The limits of a hierarchy.
const (
	MaxMetas = 64
	MaxPatch = 256
	maxName  = 40
)

// A Hierarchy is meta-tiles, with the root first. One that the root does not lead to is not used.
type Hierarchy []Meta

// A Meta is a tile that stands for others.
type Meta struct {
	Name  string `json:"name"`
	Color string `json:"color"`
	// Patch is about how many cells wide the regions are that its children form. At 0 each cell draws by itself.
	Patch int `json:"patch,omitempty"`
	// Inland keeps it off the edge of a map that does not wrap.
	Inland   bool    `json:"inland,omitempty"`
	Children []Child `json:"children"`
}

// A Child is an edge to a meta-tile or a tile.
type Child struct {
	Name   string  `json:"name"`
	Weight float64 `json:"weight"`
}

// Edge returns the name of an edge's weight.
func Edge(parent, child string) string { return parent + "/" + child }

// Index returns where a meta-tile is, or -1.
func (h Hierarchy) Index(name string) int {
	return slices.IndexFunc(h, func(m Meta) bool { return m.Name == name })
}

// Has reports whether a node is among its children.
func (m Meta) Has(name string) bool {
	return slices.ContainsFunc(m.Children, func(c Child) bool { return c.Name == name })
}

// Parents returns the meta-tiles that have a node as a child.
func (h Hierarchy) Parents(name string) (parents []string) {
	for _, m := range h {
		if m.Has(name) {
			parents = append(parents, m.Name)
		}
	}
	return parents
}

func (h Hierarchy) check(tiles []string) error {
	if len(h) == 0 || len(h) > MaxMetas {
		return fmt.Errorf("metas: give 1 to %d, with the root first", MaxMetas)
	}
	for i, m := range h {
		if err := h.checkMeta(i, tiles); err != nil {
			return fmt.Errorf("metas: %.80q %w", m.Name, err)
		}
	}
	heights := map[string]int{}
	for _, m := range h {
		if err := h.climb([]string{m.Name}, heights); err != nil {
			return err
		}
	}
	if heights[h[0].Name] > wfc.MaxDepth {
		return fmt.Errorf("metas: %d levels is past the limit of %d", heights[h[0].Name], wfc.MaxDepth)
	}
	return nil
}

func (h Hierarchy) checkMeta(i int, tiles []string) error {
	m := h[i]
	_, err := picture.ParseHex(m.Color)
	switch {
	case m.Name == "" || len(m.Name) > maxName || strings.Contains(m.Name, "/"):
		return fmt.Errorf("will not do as a name; use 1 to %d letters, without a slash", maxName)
	case h.Index(m.Name) < i || slices.ContainsFunc(tiles, func(tile string) bool { return m.Name == tile || isVariant(m.Name, tile) }):
		return errors.New("is taken; give each meta-tile its own name")
	case err != nil:
		return fmt.Errorf("has the color %.40q; write it as #rrggbb", m.Color)
	case m.Patch < 0 || m.Patch > MaxPatch:
		return fmt.Errorf("has patches of %d cells; use 0 to %d", m.Patch, MaxPatch)
	}
	for j, c := range m.Children {
		switch {
		case h.Index(c.Name) < 0 && !slices.Contains(tiles, c.Name):
			return fmt.Errorf("has the child %.80q, which is neither a meta-tile nor a tile", c.Name)
		case Meta{Children: m.Children[:j]}.Has(c.Name):
			return fmt.Errorf("has the child %q twice", c.Name)
		case !(c.Weight >= 0) || math.IsInf(c.Weight, 1):
			return fmt.Errorf("gives %q the weight %v; use a finite number of 0 or more", c.Name, c.Weight)
		}
	}
	return nil
}

func isVariant(name, tile string) bool {
	k, prefixed := strings.CutPrefix(name, tile+" ")
	return prefixed && len(k) == 1
}

// climb notes how many levels of meta-tiles start at the end of a path, or names the cycle that it runs into.
func (h Hierarchy) climb(path []string, heights map[string]int) error {
	name := path[len(path)-1]
	if first := slices.Index(path, name); first < len(path)-1 {
		return fmt.Errorf("metas: %s is a cycle; a meta-tile cannot lie within itself", strings.Join(path[first:], " → "))
	}
	if h.Index(name) < 0 || heights[name] > 0 {
		return nil
	}
	below := 0
	for _, c := range h[h.Index(name)].Children {
		if err := h.climb(append(path, c.Name), heights); err != nil {
			return err
		}
		below = max(below, heights[c.Name])
	}
	heights[name] = below + 1
	return nil
}

// Levels returns the most steps from the root to a tile. The hierarchy must be valid.
func (h Hierarchy) Levels() int {
	heights := map[string]int{}
	_ = h.climb([]string{h[0].Name}, heights)
	return heights[h[0].Name]
}
