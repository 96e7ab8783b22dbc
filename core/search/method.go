package search

// A Method is a way of searching. They differ in which cell of the frontier goes next, and in little else.
type Method string

// The methods.
const (
	BreadthFirst Method = "bfs"           // the oldest cell
	DepthFirst   Method = "dfs"           // the newest
	Dijkstra     Method = "dijkstra"      // the lowest cost so far, g
	Greedy       Method = "greedy"        // the lowest estimate of the rest, h
	AStar        Method = "astar"         // the lowest g + h
	TwoWay       Method = "bidirectional" // Dijkstra from both ends
	JumpPoints   Method = "jps"           // A* that jumps over cells where nothing new can be reached
)

// Methods lists them all.
var Methods = []Method{BreadthFirst, DepthFirst, Dijkstra, Greedy, AStar, TwoWay, JumpPoints}

// Estimates reports whether the method looks at how far the goal is.
func (m Method) Estimates() bool { return m == Greedy || m == AStar || m == JumpPoints }

// Weighs reports whether the method looks at the cost so far.
func (m Method) Weighs() bool { return m != BreadthFirst && m != DepthFirst && m != Greedy }

// Promises reports whether a method always finds the cheapest path in the graph.
func (g *Graph) Promises(m Method) bool {
	sameEdges := g.cheapest == g.dearest && (!g.Diagonals || g.Straight == g.Diagonal)
	return m.Weighs() || m == BreadthFirst && sameEdges
}

// Caveat says why a method cannot promise the cheapest path, or why A* stands in for it. Otherwise it is empty.
func (g *Graph) Caveat(m Method) string {
	switch {
	case m == JumpPoints && g.cheapest != g.dearest:
		return "Jump points do not apply on uneven terrain, so A* runs in their place."
	case m == JumpPoints && g.Diagonals && (g.Diagonal < g.Straight || g.Diagonal > 2*g.Straight):
		return "Jump points apply only if a diagonal costs between one and two straight moves, so A* runs in their place."
	case g.Promises(m):
		return ""
	case m == BreadthFirst:
		return "Breadth-first finds the fewest steps. Edges differ in cost here, so that need not be the cheapest path."
	case m == DepthFirst:
		return "Depth-first finds some path, which need be neither short nor cheap."
	default:
		return "Greedy search ignores the cost so far, so its path need not be the cheapest."
	}
}
