package study

import (
	"slices"

	"github.com/collapselab/collapselab/core/scene"
)

// A Question is a scene that is worth studying.
type Question struct {
	Title, About string
	JSON         string
}

// Scene returns the question's scene.
func (q Question) Scene() scene.Scene {
	s, err := scene.Parse([]byte(q.JSON))
	if err != nil {
		panic(err)
	}
	return s
}

// Among returns which question a scene is, or -1.
func Among(questions []Question, s scene.Scene) int {
	return slices.IndexFunc(questions, func(q Question) bool { return Same(q.Scene(), s) })
}

func pair(shared, a, b string) string {
	return `{"lab":"compare","scenes":[{"lab":"tiled",` + shared + `,` + a + `},{"lab":"tiled",` + shared + `,` + b + `}]}`
}

// Comparisons are the built-in ones.
var Comparisons = []Question{
	{"Entropy against scanline", "The same rules and seed. Lowest entropy grows a blob, and scanline sweeps down a row at a time.",
		pair(`"width":16,"height":24,"seed":12`, `"heuristic":"entropy"`, `"heuristic":"scanline"`)},
	{"Restart against backtracking", "Both meet the same first contradiction. One throws its picture away, and the other takes back a choice.",
		pair(`"tileset":"village","width":20,"height":30,"seed":3`, `"recovery":"restart"`, `"recovery":"backtrack"`)},
	{"One weight against another", "Only the weight of grass differs. Both grow outward, so the pictures share what that leaves alone.",
		pair(`"width":16,"height":24,"seed":12,"heuristic":"outward"`, `"weights":{}`, `"weights":{"grass":40}`)},
}

// Experiments are the built-in ones.
var Experiments = []Question{
	{"Does scanline fail less often?", "Each run stops at its first contradiction, so the success rate is the chance of getting through without one.",
		`{"lab":"experiment","scene":{"lab":"tiled","tileset":"circuit"},"sizes":[8,12,16,24,32],"strategies":[
			{"heuristic":"entropy","recovery":"none"},{"heuristic":"scanline","recovery":"none"},{"heuristic":"random","recovery":"none"}]}`},
	{"Does scanline leave streaks?", "These rules favour no direction, so a clear bias comes from the order of cells. One interval in twenty just misses 0 by chance.",
		`{"lab":"experiment","scene":{"lab":"tiled","example":"coast"},"sizes":[12,24,36],"seeds":60,"strategies":[
			{"heuristic":"entropy","recovery":"auto"},{"heuristic":"scanline","recovery":"auto"},{"heuristic":"random","recovery":"auto"}]}`},
	{"Which recovery does the least work?", "Restarting is cheap on a small grid and hopeless on a large one. Blocks always do about twice the work. Watch the work as the grid grows.",
		`{"lab":"experiment","scene":{"lab":"tiled","tileset":"village"},"sizes":[16,24,32,48,64],"seeds":30,"strategies":[
			{"heuristic":"entropy","recovery":"restart"},{"heuristic":"entropy","recovery":"backtrack"},
			{"heuristic":"entropy","recovery":"blocks"},{"heuristic":"entropy","recovery":"auto"}]}`},
}
