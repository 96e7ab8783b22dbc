//go:build js && wasm

package ui

import "github.com/hexops/vecty"

// families sorts the tabs, and says in a line what each is for.
var families = []struct {
	title string
	tabs  []Choice
}{
	{"Wave Function Collapse", []Choice{
		{learnTab, "Learn", "Short lessons that check themselves. Start here"},
		{"overlapping", "Pixels", "Grow a picture from the patterns of a small one"},
		{"tiled", "Tiles", "Lay tiles by rules, and take levels to Tiled"},
		{"hierarchy", "Worlds", "Decide land and sea first, and the details later"},
		{"seating", "Seating", "Seat wedding guests by who must sit with whom"},
		{"sonnet", "Sonnets", "Make verse that scans and rhymes out of prose"},
		{"city", "City", "Walk and fly through a city without end"},
	}},
	{"Study the solver", []Choice{
		{"compare", "Compare", "Watch two strategies on one timeline"},
		{"experiment", "Experiment", "Measure strategies over many seeds"},
	}},
	{"Other graphics algorithms", []Choice{
		{"metaballs", "Metaballs", "Drag blobs, and see the field that shapes them"},
		{"maze", "Maze", "Draw walls, and step through seven path searches"},
		{"mesh", "Mesh", "Simplify a 3D model into levels of detail"},
	}},
}

func (a *App) tabs() (list vecty.List) {
	for _, family := range families {
		for i, tab := range family.tabs {
			list = append(list, a.tab(tab, vecty.Markup(vecty.ClassMap{"first": i == 0}), Attrs("title", tab.Tip), vecty.Text(tab.Label)))
		}
	}
	return list
}

func (a *App) showOverview() {
	a.ShowDialog("The labs", func() vecty.List {
		list := vecty.List{Text("p.quiet", "Wave Function Collapse fills a grid by choosing one cell at a time, and ruling out whatever no longer fits beside it.")}
		for _, family := range families {
			var cards vecty.List
			for _, tab := range family.tabs {
				cards = append(cards, a.tab(tab, Text("b", tab.Label), Text("span", tab.Tip)))
			}
			list = append(list, El("section", Text("h3", family.title), El("div.labs", cards)))
		}
		return append(list, El("p.quiet.small", Text("a", "Licences of what it is built on", Attrs("href", "notices.txt", "target", "_blank"))))
	}, nil)
}
