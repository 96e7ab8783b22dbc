//go:build js && wasm

package mazes

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/explore"
	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/search"
	"github.com/collapselab/collapselab/wasm/ui"
)

func (l *lab) presetsPanel() ui.Panel {
	thumbnails := make([]string, len(explore.Presets))
	return ui.Panel{
		State: func() any { return l.Scene.Map },
		Render: func() *vecty.HTML {
			entries, about := vecty.List{ui.Text("h2", "Start from")}, ui.About("Your own", l.Scene.Map)
			for i, p := range explore.Presets {
				if thumbnails[i] == "" {
					thumbnails[i] = picture.DataURL(p.Thumbnail())
				}
				if p.Map == l.Scene.Map {
					about = ui.About(p.Title, p.About)
				}
				entries = append(entries, ui.Example(p.Title, p.About, thumbnails[i], p.Map == l.Scene.Map, func() { l.app.Report(l.app.Open(scene.Document{Scene: p.Scene(l.Scene)})) }))
			}
			return ui.El("section.sources", ui.El("div.gallery", entries), about)
		},
	}
}

func (l *lab) searchPanel() ui.Panel {
	const place = "search"
	return ui.Panel{
		State: func() any {
			s := l.Scene
			return [...]any{s.View == "race", fmt.Sprint(s.Race), s.Algorithm, l.Course.Caveat(s.Algorithm), l.app.Fault()}
		},
		Render: func() *vecty.HTML {
			s := l.Scene
			var buttons vecty.List
			for _, m := range search.Methods {
				buttons = append(buttons, ui.Button("button.method", explore.Guides[m].About, func() { l.chooseMethod(place, m) },
					ui.Pressed(slices.Contains(s.Methods(), m)), ui.Attrs("data-method", string(m)), vecty.Text(explore.Guides[m].Title)))
			}
			if s.View == "race" {
				return ui.Section("Searches in the race", ui.El("div.methods", buttons), l.app.FaultAt(place))
			}
			promise := ui.Text("p.promise.kept", "It always finds the cheapest path here.")
			if caveat := l.Course.Caveat(s.Algorithm); caveat != "" {
				promise = ui.Text("p.promise", caveat)
			}
			return ui.Section("Search", ui.El("div.methods", buttons), ui.Text("p.about", explore.Guides[s.Algorithm].About), promise, l.app.FaultAt(place))
		},
	}
}

func (l *lab) chooseMethod(place string, m search.Method) {
	switch race := explore.Toggled(l.Scene.Race, search.Methods, m); {
	case l.Scene.View != "race":
		l.edit(place, func(s *scene.Maze) { s.Algorithm = m })
	case len(race) == 0:
		l.app.Refuse(place, errors.New("a race needs one search at least"))
	default:
		l.edit(place, func(s *scene.Maze) { s.Race = race })
	}
}

func (l *lab) movesPanel() ui.Panel {
	const place = "moves"
	weight := func(label string, value float64, set func(s *scene.Maze, weight float64)) *vecty.HTML {
		name := strings.ToLower(label)
		return ui.Field(label, "A move costs this, times the mean terrain of its two cells",
			ui.El("input", ui.Attrs("type", "number", "step", "any", "min", "0", "name", name), ui.Prop("value", strconv.FormatFloat(value, 'g', 6, 64)),
				ui.On("change", func(e *vecty.Event) {
					if typed := e.Target.Get("valueAsNumber").Float(); typed > 0 {
						l.edit(place, func(s *scene.Maze) { set(s, typed) })
					} else {
						l.app.Refuse(place, errors.New(name+": type a number above 0"))
					}
				})),
			vecty.If(name == "diagonal", ui.Button("button.root", "The true length: √2 times a straight move", func() {
				l.edit(place, func(s *scene.Maze) { s.Diagonal = math.Sqrt2 * s.Straight })
			}, vecty.Text("√2"))))
	}
	return ui.Panel{
		State: func() any { return [...]any{l.Course.Moves, l.app.Fault()} },
		Render: func() *vecty.HTML {
			s := l.Scene
			return ui.Section("Moves and their costs",
				ui.Field("Neighbours", "Where a move can go", ui.SelectNumber("moves", s.Moves, []ui.Choice{{Value: "4", Label: "4: straight only"}, {Value: "8", Label: "8: diagonals too"}}, func(moves int) {
					l.edit(place, func(s *scene.Maze) { s.Moves = moves })
				})),
				weight("Straight", s.Straight, func(s *scene.Maze, weight float64) { s.Straight = weight }),
				vecty.If(s.Moves == 8,
					weight("Diagonal", s.Diagonal, func(s *scene.Maze, weight float64) { s.Diagonal = weight }),
					ui.Checkbox("cutCorners", "Cut corners", "A diagonal may pass one wall, but never squeeze between two", s.CutCorners, func(on bool) {
						l.edit(place, func(s *scene.Maze) { s.CutCorners = on })
					})),
				l.app.FaultAt(place))
		},
	}
}

func (l *lab) number(place, name string, value int64, set func(s *scene.Maze, value int64)) *vecty.HTML {
	return l.app.Number(place, name, value, func(s scene.Scene, value int64) {
		l.grip = nil
		set(s.(*scene.Maze), value)
	})
}

func (l *lab) mazePanel() ui.Panel {
	const place = "maze"
	return ui.Panel{
		State: func() any {
			return [...]any{l.Course.Grid.Bounds(), l.Seeded(), l.Scene.Seed, len(l.Scene.Strokes) > 0, l.app.Fault()}
		},
		Render: func() *vecty.HTML {
			s, grid := l.Scene, l.Course.Grid
			return ui.El("section",
				ui.El("div.heading", ui.Text("h2", "Maze"), ui.Button("button.plain.wipe", "Take away all that you have drawn", func() {
					l.edit(place, func(s *scene.Maze) { l.Reshape(s, func() { s.Strokes = nil }) })
				}, ui.Enabled(len(s.Strokes) > 0), vecty.Text("Clear drawing"))),
				ui.Field("Size, cells", "Columns × rows. A generator fills the new size; a file is cut off or extended.",
					l.number(place, "width", int64(grid.Width), func(s *scene.Maze, width int64) { l.Resize(s, int(width), grid.Height) }),
					ui.Text("span.quiet", "×"),
					l.number(place, "height", int64(grid.Height), func(s *scene.Maze, height int64) { l.Resize(s, grid.Width, int(height)) })),
				vecty.If(l.Seeded(), ui.Field("Seed", "The same seed and size give the same maze.",
					l.number(place, "seed", s.Seed, l.Reseed),
					ui.IconButton("reseed", "A new seed", true, func() { l.edit(place, func(s *scene.Maze) { l.Reseed(s, ui.NewSeed()) }) }))),
				l.app.FaultAt(place))
		},
	}
}

// wallsPanel chooses the walls of a maze that is a picture.
func (l *lab) wallsPanel() ui.Panel {
	const place = "walls"
	pager := &ui.Pager{Size: 24}
	return ui.Panel{
		State: func() any {
			return [...]any{l.Scene.Map, len(l.Course.Kinds), fmt.Sprint(l.Course.Walls), pager.Page, l.app.Fault()}
		},
		Render: func() *vecty.HTML {
			c := l.Course
			if c.Kinds == nil {
				return ui.El("section.empty")
			}
			var names []string
			for _, kind := range c.Kinds {
				names = append(names, kind.Name)
			}
			var boxes vecty.List
			for _, name := range ui.Window(pager, names) {
				boxes = append(boxes, ui.El("div.kind", ui.El("i.swatch", ui.Style("background", name)),
					ui.Checkbox(name, cmp.Or(l.Scene.Names[name], name), "Is this a wall?", slices.Contains(c.Walls, name), func(bool) {
						l.edit(place, func(s *scene.Maze) { l.Reshape(s, func() { s.Walls = explore.Toggled(l.Course.Walls, names, name) }) })
					})))
			}
			return ui.El("section.walls", ui.El("div.heading", ui.Text("h2", "These are walls"), l.app.Pager(pager, len(names))), ui.El("div.kinds", boxes), l.app.FaultAt(place))
		},
	}
}

// routesPanel picks one of a scenario's routes, or of a script's.
func (l *lab) routesPanel() ui.Panel {
	const place = "routes"
	return ui.Panel{
		State: func() any {
			return [...]any{l.Scene.Scenario, l.Scene.Route, len(l.Scene.Routes), len(l.Course.Published), l.app.Fault()}
		},
		Render: func() *vecty.HTML {
			s, c := l.Scene, l.Course
			count, own := l.Routes()
			about := ""
			switch {
			case own:
				about = "The route on the grid is your own."
			case c.Published != nil && len(s.Routes) == 0:
				about = "Its published cost is " + explore.Cost(c.Published[s.Route].Optimal) + ", on the map as it came, with 8 neighbours, diagonals of √2 and no corners cut."
			case count == 1:
				return ui.El("section.empty")
			}
			pick := func(s *scene.Maze, number int64) { l.PickRoute(s, int(number)-1) }
			turn := func(by int64) func() {
				return func() { l.edit(place, func(s *scene.Maze) { pick(s, int64(s.Route)+1+by) }) }
			}
			return ui.Section(narrate.Count(count, "route"),
				ui.El("div.controls.routes",
					ui.IconButton("back", "Previous route", s.Route > 0 || own, turn(-1)),
					l.number(place, "route", int64(s.Route+1), pick),
					ui.IconButton("forward", "Next route", s.Route+1 < count, turn(1))),
				ui.Text("p.quiet.small.published", about), l.app.FaultAt(place))
		},
	}
}
