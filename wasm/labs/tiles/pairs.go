//go:build js && wasm

package tiles

import (
	"fmt"
	"strconv"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/model/tiled"
	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/wasm/ui"
	"github.com/collapselab/collapselab/wasm/ui/solverui"
)

// usualTolerance forgives a little texture along an edge.
const usualTolerance = 0.04

func (e *editor) renderRules() *vecty.HTML {
	a := e.App
	derive := func(test func(set *tiled.Set) (func(tiled.Rule) bool, error)) func() {
		return func() {
			e.edit("rules", func(set *tiled.Set) error {
				allows, err := test(set)
				if err == nil {
					set.Derive(allows)
				}
				return err
			})
		}
	}
	var tolerances []ui.Choice
	for _, percent := range []int{0, 2, 4, 8, 15, 25} {
		tolerances = append(tolerances, ui.Choice{Value: strconv.Itoa(percent), Label: fmt.Sprintf("%d%%", percent)})
	}
	return ui.El("div.ruling", e.renderPairs(),
		ui.El("section", ui.Text("h2", "Replace all rules, from"),
			ui.El("div.buttons.study",
				ui.Button("button.by-edges", "Allow each pair whose edge pixels match", derive(func(set *tiled.Set) (func(tiled.Rule) bool, error) { return set.ByEdges(e.tolerance), nil }), vecty.Text("Edges")),
				ui.Button("button.by-sockets", "Allow each pair whose sockets fit", derive((*tiled.Set).BySockets), vecty.Text("Sockets")),
				a.ImagePicker("open-map", "A map…", "Learn rules and weights from a picture that is made of these tiles", e.learn)),
			ui.Field("Tolerance", "How much two edges may differ, for rules from edges", ui.SelectNumber("tolerance", int(100*e.tolerance+0.5), tolerances, func(percent int) { e.tolerance = float64(percent) / 100; a.Wake() })),
			a.FaultAt("rules")))
}

func (e *editor) learn(name string, data []byte) {
	img, err := picture.DecodeUpTo(data, tiled.MaxSheetSide)
	e.edit("rules", func(set *tiled.Set) error {
		if err == nil {
			err = set.LearnFrom(img, tiled.Layout{Size: e.Board.Span})
		}
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		return nil
	})
}

// renderPairs shows the chosen tile together with each other one, as switches.
func (e *editor) renderPairs() *vecty.HTML {
	set, poses := e.set, e.set.Poses()
	var variants, sides, pairs vecty.List
	for k, look := range e.tile().Looks {
		pose := tiled.Pose{Tile: e.chosen.Tile, K: k}
		variants = append(variants, chip(look, set.Label(pose), pose == e.chosen, func() { e.choose(pose) }))
	}
	for side, name := range solverui.Sides {
		sides = append(sides, ui.Button("button.tab", "What may lie there", func() { e.side = side; e.App.Wake() }, ui.Pressed(side == e.side), ui.Attrs("data-side", name), vecty.Text(narrate.Capital(name))))
	}
	allowed, own := set.Allowed(), picture.DataURL(set.Look(e.chosen))
	for _, other := range ui.Window(&e.others, poses) {
		pair, looks := tiled.Rule{Left: e.chosen, Right: other, Down: e.side >= 2}, [2]string{own, picture.DataURL(set.Look(other))}
		if e.side%2 == 0 {
			pair.Left, pair.Right, looks = other, e.chosen, [2]string{looks[1], own}
		}
		pairs = append(pairs, ui.Button("button.pair", set.Label(other), func() {
			e.edit("pairs", func(set *tiled.Set) error { set.Toggle(pair); return nil })
		}, vecty.Markup(vecty.ClassMap{"down": pair.Down}), ui.Pressed(allowed(pair)), ui.Attrs("aria-label", set.Label(other), "data-tile", set.Label(other)),
			ui.El("img.swatch", ui.Attrs("src", looks[0], "alt", "")), ui.El("img.swatch", ui.Attrs("src", looks[1], "alt", ""))))
	}
	return ui.El("section.neighbourly", ui.Text("h2", "Neighbours of "+set.Label(e.chosen)), ui.El("div.chips", variants),
		ui.El("div.tabs", ui.Attrs("role", "group", "aria-label", "Side"), sides),
		ui.El("div.pairs", pairs), e.App.Pager(&e.others, len(poses)), e.App.FaultAt("pairs"),
		ui.Text("p.quiet.small", "A framed pair is allowed. Click one to switch it, with its turned and mirrored forms."))
}
