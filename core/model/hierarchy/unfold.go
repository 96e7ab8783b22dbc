package hierarchy

import (
	"errors"
	"fmt"
	"hash/fnv"
	"slices"
	"strings"

	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/square"
	"github.com/collapselab/collapselab/core/wfc"
)

// mostPaths bounds the paths from the root, to meta-tiles and to variants together.
const mostPaths = 1024

// A World is the [model.Model.Subject] of a hierarchy.
type World struct {
	Hierarchy
	// Tiles is the model of the leaves alone, and Leaves has its option for each of the hierarchy's.
	Tiles  *model.Model
	Leaves []int
}

type unfolding struct {
	*World
	m      *model.Model
	dials  map[string]int
	metas  []Meta // by group
	visits int
}

// Model unfolds a hierarchy over the model of a tileset.
func (h Hierarchy) Model(tiles *model.Model) (*model.Model, error) {
	var names []string
	for _, dial := range tiles.Dials {
		names = append(names, dial.Name)
	}
	if err := h.check(names); err != nil {
		return nil, err
	}
	w := &World{Hierarchy: h, Tiles: tiles}
	u := unfolding{World: w, m: &model.Model{Noun: "tile", Span: tiles.Span, Tree: &model.Tree{}, Subject: w}, dials: map[string]int{}}
	u.addDials()
	switch u.unfold(h[0], h[0].Name, nil); {
	case max(u.visits, len(u.m.Options)) > mostPaths:
		return nil, fmt.Errorf("metas: there are more than %d paths from the root; give fewer meta-tiles several parents", mostPaths)
	case len(u.m.Options) == 0:
		return nil, errors.New("metas: the root leads to no tile")
	}
	for _, g := range u.m.Tree.Groups {
		for i, part := range g.Parts {
			if part < 0 {
				g.Parts[i] = len(u.m.Options) + ^part
			}
		}
	}
	u.addAliases()
	u.keepInland()
	u.m.Tree.Patches = func(b *model.Board, group int) func(uint64, int) uint64 { return patches(b, u.metas[group].Patch) }
	u.m.Right, u.m.Below = u.lifted(tiles.Right), u.lifted(tiles.Below)
	return u.m.Compile(), nil
}

// Node returns a meta-tile or a tile, with its look.
func (w *World) Node(name string) model.Option {
	if i := w.Index(name); i >= 0 {
		colour, _ := picture.ParseHex(w.Hierarchy[i].Color)
		return model.Option{Name: name, Label: name, Look: square.Dot(colour)}
	}
	return model.Option{Name: name, Label: name, Look: w.Tiles.Options[w.Tiles.Named(name).First()].Look}
}

func (u *unfolding) addDials() {
	for _, meta := range u.Hierarchy {
		for _, c := range meta.Children {
			u.dials[Edge(meta.Name, c.Name)] = len(u.m.Dials)
			u.m.Dials = append(u.m.Dials, model.Dial{Name: Edge(meta.Name, c.Name), Label: c.Name, Parent: meta.Name, Default: c.Weight, Look: u.Node(c.Name).Look})
			u.m.Tree.Variants = append(u.m.Tree.Variants, max(u.Tiles.Named(c.Name).Count(), 1))
		}
	}
}

// unfold adds the group at the end of a path, and reports whether it has any option. Until all options are counted, group i is the part ^i.
func (u *unfolding) unfold(meta Meta, path string, dials []int) bool {
	tree, node := u.m.Tree, u.Node(meta.Name)
	index, g := len(tree.Groups), wfc.Group{From: len(u.m.Options)}
	node.Name = path
	tree.Groups, tree.Metas, u.metas = append(tree.Groups, g), append(tree.Metas, node), append(u.metas, meta)
	for _, c := range meta.Children {
		if u.visits++; u.visits > mostPaths {
			break
		}
		edges := append([]int{u.dials[Edge(meta.Name, c.Name)]}, dials...)
		if i, next := u.Index(c.Name), len(tree.Groups); i >= 0 && u.unfold(u.Hierarchy[i], Edge(path, c.Name), edges) {
			g.Parts, g.Keys = append(g.Parts, ^next), append(g.Keys, key(Edge(path, c.Name)))
		}
		for leaf := range u.Tiles.Named(c.Name).All() {
			option := u.Tiles.Options[leaf]
			option.Name, option.Dials = Edge(path, option.Name), edges
			if len(u.Parents(c.Name)) > 1 {
				option.Label += " of " + meta.Name
			}
			g.Parts, u.Leaves, u.m.Options = append(g.Parts, len(u.m.Options)), append(u.Leaves, leaf), append(u.m.Options, option)
			g.Keys = append(g.Keys, key(option.Name))
		}
	}
	if g.To = len(u.m.Options); g.Parts == nil {
		tree.Groups, tree.Metas, u.metas = tree.Groups[:index], tree.Metas[:index], u.metas[:index]
		return false
	}
	tree.Groups[index] = g
	return true
}

func key(path string) uint64 {
	hash := fnv.New64a()
	hash.Write([]byte(path))
	return hash.Sum64()
}

// addAliases has each option answer to every node on its path, and to the path as far as each.
func (u *unfolding) addAliases() {
	aliases := map[string]wfc.Set{}
	u.m.Lookup = func(name string) wfc.Set {
		named := wfc.NewSet(len(u.m.Options))
		copy(named, aliases[name])
		return named
	}
	for i, option := range u.m.Options {
		names := append(Ancestry(option.Name), u.m.Dials[option.Dials[0]].Label)
		for _, name := range append(names, strings.Split(option.Name, "/")...) {
			if aliases[name] == nil {
				aliases[name] = wfc.NewSet(len(u.m.Options))
			}
			aliases[name].Add(i)
		}
	}
}

// Ancestry returns a path, and then each shorter one down to the root.
func Ancestry(path string) (paths []string) {
	for end := len(path); end >= 0; end = strings.LastIndexByte(path[:end], '/') {
		paths = append(paths, path[:end])
	}
	return paths
}

func (u *unfolding) keepInland() {
	all := wfc.FullSet(len(u.m.Options))
	onEdge := all
	for _, meta := range u.Hierarchy {
		if meta.Inland {
			onEdge = onEdge.Without(u.m.Named(meta.Name))
		}
	}
	u.m.Limits = func(b *model.Board, cell int) wfc.Set {
		if at := b.Place(cell); b.Periodic || min(at.X, at.Y) > 0 && at.X < b.Columns-1 && at.Y < b.Rows-1 {
			return all
		}
		return onEdge
	}
	u.m.Barred = func(_, option int) string {
		i := slices.IndexFunc(u.Hierarchy, func(meta Meta) bool { return meta.Inland && u.m.Named(meta.Name).Has(option) })
		return u.Hierarchy[i].Name + " is kept off the edge of the map"
	}
}

// lifted lets two paths touch wherever their leaves may.
func (u *unfolding) lifted(relation wfc.Relation) (lifted wfc.Relation) {
	paths := make([][]int, len(u.Tiles.Options))
	for option, leaf := range u.Leaves {
		paths[leaf] = append(paths[leaf], option)
	}
	pathsTo := func(leaves []int) (options []int) {
		for _, leaf := range leaves {
			options = append(options, paths[leaf]...)
		}
		return options
	}
	for _, match := range relation {
		lifted = append(lifted, wfc.Match{Near: pathsTo(match.Near), Far: pathsTo(match.Far)})
	}
	return lifted
}
