package explore

import (
	"fmt"
	"image"
	"math"
	"strconv"
	"strings"

	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/search"
)

// A Guide is the words for a method.
type Guide struct {
	Title, About string
	// Holder is what keeps the frontier, and Next which of its cells goes next.
	Holder, Next string
}

// Guides has one for each method.
var Guides = map[search.Method]Guide{
	search.BreadthFirst: {"Breadth-first", "Takes all cells one step away, then all two steps away, and so on.", "queue", "oldest cell"},
	search.DepthFirst:   {"Depth-first", "Follows one way until it is stuck, and then backs up.", "stack", "newest cell"},
	search.Dijkstra:     {"Dijkstra", "Takes cells in the order of g, their cost from the start.", "heap", "cell of least g"},
	search.Greedy:       {"Greedy", "Best-first: takes the cell with the least h, the estimated cost to the goal.", "heap", "cell of least h"},
	search.AStar:        {"A*", "Takes the cell with the least f = g + h: its cost so far, and an estimate of the rest that is never too high.", "heap", "cell of least g + h"},
	search.TwoWay:       {"Two-way", "Dijkstra from both ends, until nothing can beat the best meeting.", "heaps", "cell of least g"},
	search.JumpPoints:   {"Jump points", "A* that runs straight on, and stops only where a wall opens a new way.", "heap", "cell of least g + h"},
}

// The lines of the pseudocode.
const (
	lineStart = iota
	lineLoop
	lineTake
	lineTest
	lineEach
	lineBetter
	lineNote
	lineEnd
)

// Pseudocode returns a method's lines.
func Pseudocode(m search.Method) []string {
	g := Guides[m]
	lines := []string{
		"put the start into the " + g.Holder,
		"while the " + g.Holder + " has a cell:",
		"  take the " + g.Next,
		"  if it is the goal: return path",
		"  for each neighbour:",
		"    if it is new, or now cheaper:",
		"      note its parent, and add it",
		"return no path",
	}
	switch m {
	case search.BreadthFirst, search.Greedy:
		lines[lineBetter] = "    if it is new:"
	case search.DepthFirst:
		lines[lineBetter] = "    if it is not visited:"
	case search.JumpPoints:
		lines[lineEach] = "  for each jump point in sight:"
	case search.TwoWay:
		lines[lineStart], lines[lineLoop] = "put each end into its own heap", "while a cheaper meeting may exist:"
		lines[lineTest], lines[lineEnd] = "  keep the cheapest meeting so far", "return that path, if there is one"
	}
	return lines
}

// Label writes a cell as (row, column), as a matrix has it.
func Label(at image.Point) string { return fmt.Sprintf("(%d,\u00a0%d)", at.Y, at.X) }

// Cost writes a cost with up to two decimals, or three digits if it is small.
func Cost(cost float64) string {
	if cost < 1 {
		return strconv.FormatFloat(cost, 'g', 3, 64)
	}
	return strconv.FormatFloat(math.Round(cost*100)/100, 'f', -1, 64)
}

// Key returns what a cell is ranked by, and the letter for that, which is empty for a queue or a stack.
func Key(m search.Method, n search.Node) (letter string, key float64) {
	switch {
	case m.Weighs() && m.Estimates():
		return "f", n.G + n.H
	case m.Weighs():
		return "g", n.G
	case m.Estimates():
		return "h", n.H
	}
	return "", 0
}

// Result tells how a search ends.
func (e *End) Result() string {
	if e.Path.Cells == nil {
		return "No path"
	}
	return narrate.Count(len(e.Path.Cells)-1, "step") + " at cost " + Cost(e.Path.Cost)
}

// Tell says what a lane has just done, and returns a bit for each line of the pseudocode that did it.
// In slow motion that is one tick, and otherwise the whole step.
func (l *Lane) Tell(slow bool) (told narrate.Sentence, lines uint) {
	current, taken := l.Current()
	guide := Guides[l.Method]
	told.Tone = narrate.Plain
	switch {
	case l.Finished():
		if told = l.tellEnd(); taken {
			return told, 1 << lineTest
		}
		return told, 1 << lineEnd
	case !taken:
		told.Lead, told.Rest = "The search sets out from "+Label(l.Start)+".", guide.About
		return told, 1 << lineStart
	}

	told.Lead, told.Rest = "Took "+Label(current.At)+",", "the "+guide.Next+"."
	if letter, key := Key(l.Method, current); letter != "" {
		told.Rest = fmt.Sprintf("whose %s = %s is the least.", letter, Cost(key))
	}
	offer, offered := l.Offered()
	switch {
	case !slow:
		more, lines := l.tellOffers()
		told.Rest += more
		return told, 1<<lineTake | lines
	case offered:
		return l.tellOffer(offer)
	case l.tick == 0:
		return told, 1 << lineTake
	}
	told.Lead, told.Rest = Label(current.At)+" is not the goal.", "Its neighbours are next."
	if best, met := l.Meeting(); met {
		told.Lead, told.Rest = "The best meeting costs "+Cost(best)+".", "A cheaper one is still possible."
	} else if l.Method == search.TwoWay {
		told.Lead = "The two sides have not met."
	}
	return told, 1 << lineTest
}

func (l *Lane) tellEnd() narrate.Sentence {
	examined := " It visited " + narrate.Count(l.Visited, "cell") + "."
	if !l.Found {
		rest := "Nothing is left in the frontier from A, and the blue region is all that A can reach."
		if l.GoalEnclosed() {
			rest = "Nothing is left in the frontier from B, and the violet region is all that can reach B."
		}
		return narrate.Sentence{Tone: narrate.Trouble, Lead: "There is no path.", Rest: rest + examined}
	}
	told := narrate.Sentence{Tone: narrate.Done, Lead: "Found a path of " + l.End.Result() + ".", Rest: "None is cheaper."}
	if !l.Promises(l.Method) {
		told.Rest = "There may be a cheaper one."
	}
	if l.Method == search.BreadthFirst {
		told.Rest = "None has fewer steps, since every nearer cell was taken first. " + told.Rest
	}
	told.Rest += examined
	return told
}

func (l *Lane) tellOffers() (told string, lines uint) {
	var added, improved []string
	for _, o := range l.offers {
		if !o.Before.Seen {
			added = append(added, Label(o.After.At))
		} else if o.After != o.Before {
			improved = append(improved, Label(o.After.At))
		}
	}
	if added != nil {
		told = " New in the " + Guides[l.Method].Holder + ": " + strings.Join(added, ", ") + "."
	}
	if improved != nil {
		told += map[bool]string{true: " Cheaper from here: ", false: " Moved to the top: "}[l.Method.Weighs()] + strings.Join(improved, ", ") + "."
	}
	if told == "" {
		return " It leads to nothing new.", 1 << lineEach
	}
	return told, 1<<lineEach | 1<<lineBetter | 1<<lineNote
}

func (l *Lane) tellOffer(o search.Offer) (told narrate.Sentence, lines uint) {
	told.Tone, told.Lead = narrate.Plain, Label(o.After.At)
	switch {
	case !o.Before.Seen:
		told.Lead, told.Rest = told.Lead+" is new.", "It joins the "+Guides[l.Method].Holder+", with g = "+Cost(o.G)+"."
	case o.Before.Visited:
		told.Lead, told.Rest = told.Lead+" is visited.", "It stays as it is."
	case o.After == o.Before && o.G < o.Before.G:
		told.Tone, told.Lead = narrate.Recovery, told.Lead+" is not new."
		told.Rest = "This way costs only " + Cost(o.G) + ", not " + Cost(o.Before.G) + ", but this search keeps the first way that it found."
	case o.After == o.Before:
		told.Lead, told.Rest = told.Lead+" is not new.", "This way costs "+Cost(o.G)+", which does not beat its "+Cost(o.Before.G)+"."
	case l.Method.Weighs():
		told.Tone, told.Lead, told.Rest = narrate.Recovery, told.Lead+" is now cheaper.", "This way costs "+Cost(o.G)+", not "+Cost(o.Before.G)+", so it gets a new parent."
	default:
		told.Lead, told.Rest = told.Lead+" is not visited.", "It moves to the top of the stack, with a new parent."
	}
	if o.After == o.Before {
		return told, 1 << lineBetter
	}
	return told, 1 << lineNote
}

// A Standing is a lane's row in the table of a race.
type Standing struct{ Title, Cost, Steps, Visited, Caveat string }

// Standing returns how far the lane has come.
func (l *Lane) Standing() Standing {
	row := Standing{Guides[l.Asked].Title, "…", "…", narrate.Number(l.Visited), l.Caveat(l.Asked)}
	if l.Finished() && l.Found {
		row.Cost, row.Steps = Cost(l.End.Path.Cost), narrate.Number(len(l.End.Path.Cells)-1)
	} else if l.Finished() {
		row.Cost, row.Steps = "no path", ""
	}
	return row
}
