package seating

import (
	"fmt"
	"slices"

	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/wfc"
)

// A search over seats would try every way of seating the other guests before it gave up on a few that cannot be seated.
// So parts of a plan are first put to the solver by themselves: who takes which table, and who sits next to whom.

// proofSteps is the budget for each.
const proofSteps = 4000

func refuted(p *wfc.Problem) bool {
	p.Recovery, p.Heuristic = wfc.Backtrack, wfc.FewestOptions
	s := wfc.New(p)
	for s.Status() == wfc.Running && s.Stats().Steps() < proofSteps {
		s.Step()
	}
	return s.Status() == wfc.Unsatisfiable
}

// obstacle says what is proved impossible, or nothing.
func (r *room) obstacle() string {
	if len(r.Guests) > len(r.tableOf) {
		return fmt.Sprintf("a plan with %s for %s", narrate.Count(len(r.Guests), "guest"), narrate.Count(len(r.tableOf), "seat"))
	}
	for i, party := range r.parties { // which come largest first
		room := 0
		for _, size := range r.Tables {
			room += size / len(party)
		}
		if i >= room {
			return fmt.Sprintf("a plan with %s of %d or more who share a table", narrate.Count(i+1, "group"), len(party))
		}
	}
	for _, rule := range r.rules {
		if rule.parts() && len(rule.guests) > len(r.Tables) {
			return rule.name
		}
	}
	circles := r.linked(func(rule rule) bool { return rule.joins() || rule.parts() })
	if len(circles) > 1 {
		circles = append(circles, slices.Concat(circles...))
	}
	if slices.ContainsFunc(circles, r.cannotShareOut) {
		return "this set of rules"
	}
	return ""
}

// cannotShareOut has a cell for each party among some guests, and an option for each table.
func (r *room) cannotShareOut(guests []int) bool {
	cellOf, sizes, limits := map[int]int{}, loads{tables: r.Tables}, []wfc.Set(nil)
	for _, party := range r.parties {
		if slices.Contains(guests, party[0]) {
			for _, guest := range party {
				cellOf[guest] = len(limits)
			}
			sizes.parties, limits = append(sizes.parties, len(party)), append(limits, r.tablesFor(party))
		}
	}
	var edges []wfc.Edge
	var distances []int
	var relations []wfc.Relation
	for _, rule := range r.rules {
		if _, here := cellOf[rule.guests[0]]; !here || !rule.parts() {
			continue
		}
		if !slices.Contains(distances, rule.Distance) {
			distances, relations = append(distances, rule.Distance), append(relations, r.fartherThan(rule.Distance))
		}
		for i, a := range rule.guests {
			for _, b := range rule.guests[:i] {
				if cellOf[a] == cellOf[b] {
					return true
				}
				edges = append(edges, wfc.Edge{From: cellOf[a], To: cellOf[b], Relation: slices.Index(distances, rule.Distance)})
			}
		}
	}
	return refuted(&wfc.Problem{
		Rules: wfc.NewRules(len(r.Tables), relations...), Graph: wfc.NewGraph(len(limits), edges), Weights: slices.Repeat([]float64{1}, len(r.Tables)),
		Limit: func(cell int) wfc.Set { return limits[cell] }, Constraints: []wfc.Constraint{sizes},
	})
}

func (r *room) fartherThan(distance int) (relation wfc.Relation) {
	for a := range r.Tables {
		match := wfc.Match{Near: []int{a}}
		for b := range r.Tables {
			if r.distance(a, b) > distance {
				match.Far = append(match.Far, b)
			}
		}
		relation = append(relation, match)
	}
	return relation
}

// tablesFor returns the tables that a party's own rules leave to it.
func (r *room) tablesFor(party []int) wfc.Set {
	tables, neighbours := wfc.FullSet(len(r.Tables)), Plan{}
	for _, rule := range r.rules {
		inside := slices.DeleteFunc(slices.Clone(rule.guests), func(guest int) bool { return !slices.Contains(party, guest) })
		if rule.Kind == At && len(inside) > 0 {
			tables = tables.And(wfc.SetOf(len(r.Tables), rule.Table))
		} else if (rule.Kind == Beside || rule.Kind == NotBeside) && len(inside) > 1 {
			own := Rule{Kind: rule.Kind}
			for _, guest := range inside {
				if own.Guests = append(own.Guests, r.Guests[guest]); !slices.Contains(neighbours.Guests, r.Guests[guest]) {
					neighbours.Guests = append(neighbours.Guests, r.Guests[guest])
				}
			}
			neighbours.Rules = append(neighbours.Rules, own)
		}
	}
	unfit := map[int]bool{}
	for table, size := range r.Tables {
		if _, known := unfit[size]; !known {
			unfit[size] = size < len(party) || neighbours.cannotSitRound(size)
		}
		if unfit[size] {
			tables.Remove(table)
		}
	}
	return tables
}

// cannotSitRound tries a plan at one table. All its seats are alike, so the first guest takes the first.
func (p Plan) cannotSitRound(size int) bool {
	if len(p.Rules) == 0 {
		return false
	}
	p.Tables, p.Rules = []int{size}, append(slices.Clip(p.Rules), Rule{Kind: At, Guests: p.Guests[:1], Seat: new(0)})
	return refuted(newRoom(p).problem())
}

// loads keeps the parties at each table within its size.
type loads struct {
	parties, tables []int
	solver          *wfc.Solver
}

func (l loads) String() string                  { return "the size of the tables" }
func (l loads) Watch(s *wfc.Solver) wfc.Watcher { return loads{l.parties, l.tables, s} }
func (l loads) Recall([]int32)                  {}
func (l loads) Favour(int, wfc.Set, float64)    {}

func (l loads) Enforce([]int32, bool) {
	free := slices.Clone(l.tables)
	for cell, size := range l.parties {
		if tables := l.solver.Options(cell); tables.Count() == 1 {
			free[tables.First()] -= size
		}
	}
	for cell, size := range l.parties {
		roomy, settled := slices.Clone(l.solver.Options(cell)), l.solver.Options(cell).Count() == 1
		for table := range l.solver.Options(cell).All() {
			if free[table] < 0 || !settled && free[table] < size {
				roomy.Remove(table)
			}
		}
		if !l.solver.Require(cell, roomy) {
			return
		}
	}
}
