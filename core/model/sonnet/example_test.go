package sonnet_test

import (
	"fmt"

	"github.com/collapselab/collapselab/core/corpus"
	"github.com/collapselab/collapselab/core/format/cmudict"
	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/model/sonnet"
	"github.com/collapselab/collapselab/core/wfc"
)

// Only the prose that scans and rhymes gets into the couplet.
func Example() {
	text := sonnet.ReadText("The cat has found a hat. Nobody noticed. A dog will chase the rat.")
	dictionary, _ := corpus.Read(corpus.English)
	cmudict.Fill(text.Sounds, dictionary)
	form, _ := sonnet.ParseForm("x/ x/ x/ A\nx/ x/ x/ A")
	m, _ := sonnet.Model(form, text)
	board, _ := model.NewBoard(m, 0, 0, false) // the form decides the size
	solver := wfc.New(&wfc.Problem{
		Rules: m.Rules, Graph: board.Graph, Weights: m.Weigh(m.Defaults()),
		Limit: board.Limit(), Constraints: m.Constraints(),
	})
	solver.Run()
	poem := m.Subject.(*sonnet.Poem)
	fmt.Print(poem.Print(poem.Lines(solver.Options)))
	// Output:
	// The cat has found a hat.
	// A dog will chase the rat.
}
