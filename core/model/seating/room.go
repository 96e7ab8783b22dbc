package seating

import (
	"slices"
	"sort"

	"github.com/collapselab/collapselab/core/wfc"
)

// A room is a plan laid out in seats, with the guests numbered. It is the one constraint of its problem.
type room struct {
	Plan
	rules   []rule
	tableOf []int
	tables  []wfc.Set // of seats
	words   [][2]int  // by table: the first and the last word of such a set that its seats are in
	beside  [][2]int  // by seat; itself at a table for one
	// parties are the guests who have to share a table, the hardest to seat first. Those without any rule have none.
	parties [][]int
	others  []wfc.Set // by option: all the rest
	homes   []int     // by guest: their former seat, or -1
	// hopeless says what is known to be impossible, if anything is.
	hopeless string
}

type rule struct {
	Rule
	guests []int
	name   string
	// clear has, by table, the seats that are far enough from it.
	clear []wfc.Set
}

func (r rule) joins() bool { return r.Kind == Together || r.Kind == Beside }

func (r rule) parts() bool { return r.Kind == Apart || r.Kind == Far }

func newRoom(p Plan) *room {
	r, numbers := &room{Plan: p}, p.numbers()
	for table, size := range p.Tables {
		first := len(r.tableOf)
		r.tables, r.words = append(r.tables, wfc.NewSet(p.Seats())), append(r.words, [2]int{first / 64, (first + size - 1) / 64})
		for i := range size {
			r.tableOf, r.beside = append(r.tableOf, table), append(r.beside, [2]int{first + (i+1)%size, first + (i+size-1)%size})
			r.tables[table].Add(first + i)
		}
	}
	r.homes = slices.Repeat([]int{-1}, len(p.Guests))
	for table, names := range p.Former[:min(len(p.Former), len(p.Tables))] {
		for seat, name := range names[:min(len(names), p.Tables[table])] {
			if guest, stays := numbers[name]; stays {
				r.homes[guest] = r.tables[table].First() + seat
			}
		}
	}
	all := wfc.FullSet(len(p.Guests) + 1)
	for option := range len(p.Guests) + 1 {
		r.others = append(r.others, all.Without(wfc.SetOf(len(p.Guests)+1, option)))
	}
	clearances := map[int][]wfc.Set{}
	for _, given := range p.Rules {
		if clearances[given.Distance] == nil {
			clearances[given.Distance] = r.clearOf(given.Distance)
		}
		numbered := rule{Rule: given, name: "the rule “" + given.String() + "”", clear: clearances[given.Distance]}
		for _, name := range given.Guests {
			numbered.guests = append(numbered.guests, numbers[name])
		}
		r.rules = append(r.rules, numbered)
	}
	r.parties = r.linked(rule.joins)
	sort.SliceStable(r.parties, func(a, b int) bool { return len(r.parties[a]) > len(r.parties[b]) })
	return r
}

func (r *room) clearOf(distance int) (seats []wfc.Set) {
	for a := range r.tables {
		seats = append(seats, wfc.NewSet(len(r.tableOf)))
		for b, own := range r.tables {
			if r.distance(a, b) > distance {
				seats[a].Unite(own)
			}
		}
	}
	return seats
}

// linked sorts the guests who have any rule into the groups that some of the rules make.
func (r *room) linked(links func(rule) bool) [][]int {
	groups, groupOf := [][]int{nil}, make([]int, len(r.Guests))
	for _, rule := range r.rules {
		for _, guest := range rule.guests {
			if groupOf[guest] == 0 {
				groupOf[guest], groups = len(groups), append(groups, []int{guest})
			}
			if into, from := groupOf[rule.guests[0]], groupOf[guest]; into != from && links(rule) {
				for _, member := range groups[from] {
					groupOf[member] = into
				}
				groups[into], groups[from] = append(groups[into], groups[from]...), nil
			}
		}
	}
	return slices.DeleteFunc(groups, func(group []int) bool { return group == nil })
}

func (r *room) problem() *wfc.Problem {
	options := len(r.Guests) + 1
	weights := append(slices.Repeat([]float64{1}, len(r.Guests)), float64(max(len(r.tableOf)-len(r.Guests), 0)))
	// The edges allow anything. They tell a repair what is near: a seat's neighbours, and the next table.
	anyone := slices.Collect(wfc.FullSet(options).All())
	var edges []wfc.Edge
	for seat := 1; seat < len(r.tableOf); seat++ {
		edges = append(edges, wfc.Edge{From: seat - 1, To: seat})
	}
	return &wfc.Problem{
		Rules: wfc.NewRules(options, wfc.Relation{{Near: anyone, Far: anyone}}), Graph: wfc.NewGraph(len(r.tableOf), edges),
		Weights: weights, Constraints: []wfc.Constraint{r},
	}
}

func (r *room) String() string { return "the rule that each guest sits exactly once" }

// Watch implements [wfc.Constraint].
func (r *room) Watch(s *wfc.Solver) wfc.Watcher {
	u := &usher{room: r, solver: s, open: make([][]int, len(r.parties))}
	for range r.tableOf {
		u.recalled = append(u.recalled, wfc.NewSet(len(r.others)))
	}
	for range r.others {
		u.seats = append(u.seats, wfc.NewSet(len(r.tableOf)))
	}
	return u
}
