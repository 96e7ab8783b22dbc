//go:build js && wasm

package weddings

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/format/guests"
	"github.com/collapselab/collapselab/core/model/seating"
	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/wasm/ui"
)

// verdict makes the button that applies a plan and closes the dialog, or says why it cannot.
func (l *lab) verdict(plan seating.Plan, err error, about string) vecty.List {
	news := ui.Text("p.quiet.outcome", about, ui.Attrs("role", "status"))
	if err = cmp.Or(err, plan.Check()); err != nil {
		news = ui.Text("p.short.outcome", narrate.Capital(ui.Plainly(err).Error())+".", ui.Attrs("role", "status"))
	}
	return vecty.List{news, ui.El("div.buttons", ui.Button("button.primary.apply", "Seat everyone again", func() { l.change("rules", plan); ui.CloseDialog() }, ui.Enabled(err == nil), vecty.Text("Apply")))}
}

func (l *lab) showGuests() {
	typed := strings.Join(l.plan().Guests, "\n")
	list, fault := &guests.List{Columns: []bool{true}, Rows: slices.Collect(slices.Chunk(l.plan().Guests, 1))}, error(nil)
	l.App.ShowDialog("Guests", func() vecty.List {
		plan, about := l.plan(), ""
		var columns vecty.List
		if fault == nil {
			plan = plan.WithGuests(list.Names())
			about = fmt.Sprintf("%s: %s", narrate.Count(len(plan.Guests), "guest"), strings.Join(plan.Guests[:min(len(plan.Guests), 3)], ", "))
			about += "…" + l.consequences(plan)
			columns = l.columnChoices(list)
		}
		return append(vecty.List{
			ui.Text("p.quiet", "One guest a line. You can paste whole rows from a spreadsheet, and tick the columns that make the name."),
			ui.TextArea("guests", "Guests", typed, func(text string) {
				typed = text
				list, fault = guests.Read([]byte(text))
				l.App.RenderDialog()
			}),
			ui.El("div.buttons.columns", columns),
		}, l.verdict(plan, fault, about)...)
	}, nil)
}

func (l *lab) columnChoices(list *guests.List) (choices vecty.List) {
	const most = 12
	if len(list.Columns) == 1 && list.Skipped == 0 {
		return nil
	}
	for i, on := range list.Columns[:min(len(list.Columns), most)] {
		label := cmp.Or(list.Rows[max(list.Skipped-1, 0)][i], "Column "+strconv.Itoa(i+1))
		choices = append(choices, ui.Checkbox("column-"+strconv.Itoa(i), fmt.Sprintf("%.20s", label), "Make this column part of the name", on, func(on bool) { list.Columns[i] = on; l.App.RenderDialog() }))
	}
	return append(choices, ui.Checkbox("heading", "Skip the headings", "The top of the list names no guest", list.Skipped > 0, func(on bool) {
		if list.Skipped = 0; on {
			list.Skipped = 1
		}
		l.App.RenderDialog()
	}))
}

func (l *lab) consequences(next seating.Plan) (text string) {
	const most = 5
	var renamed, gone []string
	for _, pair := range l.plan().Renames(next.Guests) {
		renamed, gone = append(renamed, pair[0]+" is now "+pair[1]), append(gone, pair[0])
	}
	if renamed != nil {
		text += " " + strings.Join(renamed[:min(len(renamed), most)], ", ") + ", with the same rules."
	}
	known := len(gone)
	for _, rule := range l.plan().Rules {
		for _, guest := range rule.Guests {
			if !slices.Contains(next.Guests, guest) && !slices.Contains(gone, guest) {
				gone = append(gone, guest)
			}
		}
	}
	if gone = gone[known:]; len(gone) > most {
		text += " The rules lose " + narrate.Count(len(gone), "guest") + "."
	} else if len(gone) > 0 {
		text += " The rules lose " + strings.Join(gone, ", ") + "."
	}
	if more := len(next.Tables) - len(l.plan().Tables); more > 0 {
		text += " It adds " + narrate.Count(more, "table") + "."
	}
	return text
}

// mostOffered is how many guests a rule's dialog lists at a time.
const mostOffered = 60

// showRule edits a rule, or past the last, a new one.
func (l *lab) showRule(index int) {
	rule, filter := seating.Rule{Kind: seating.Together}, ""
	if index < len(l.plan().Rules) {
		rule = l.plan().Rules[index]
	}
	var kinds []ui.Choice
	for _, kind := range seating.Kinds {
		kinds = append(kinds, ui.Choice{Value: string(kind), Label: narrate.Capital(kind.Words())})
	}
	l.App.ShowDialog("Rule", func() vecty.List {
		plan := l.plan()
		plan.Rules = slices.Concat(plan.Rules[:index], []seating.Rule{rule}, plan.Rules[min(index+1, len(plan.Rules)):])
		var offered vecty.List
		for _, guest := range plan.Guests {
			if i := slices.Index(rule.Guests, guest); i >= 0 || len(offered) < mostOffered && strings.Contains(strings.ToLower(guest), filter) {
				offered = append(offered, ui.Button("button.tick", "", func() {
					if rule.Guests = slices.DeleteFunc(slices.Clone(rule.Guests), func(other string) bool { return other == guest }); i < 0 {
						rule.Guests, rule.Seat = append(rule.Guests, guest), nil
					}
					l.App.RenderDialog()
				}, ui.Pressed(i >= 0), ui.Attrs("data-guest", guest), vecty.Text(guest)))
			}
		}
		return append(vecty.List{
			ui.El("div",
				ui.Field("They sit", "", ui.Select("kind", string(rule.Kind), kinds, func(kind string) {
					if rule = (seating.Rule{Kind: seating.Kind(kind), Guests: rule.Guests}); rule.Kind == seating.Far {
						rule.Distance = 1
					}
					l.App.RenderDialog()
				})),
				l.ruleNumber(&rule),
				ui.Field("Find", "", ui.El("input", ui.Attrs("name", "find", "placeholder", "part of a name"), ui.On("input", func(e *vecty.Event) {
					filter = strings.ToLower(e.Target.Get("value").String())
					l.App.RenderDialog()
				})))),
			ui.El("div.buttons.ticks.invited", offered),
		}, l.verdict(plan, nil, rule.String()+".")...)
	}, nil)
}

func (l *lab) ruleNumber(rule *seating.Rule) *vecty.HTML {
	var choices []ui.Choice
	for i := range l.plan().Tables {
		choices = append(choices, ui.Choice{Value: strconv.Itoa(i), Label: strconv.Itoa(i + 1)})
	}
	switch rule.Kind {
	case seating.At:
		return ui.Field("Table", "", ui.SelectNumber("table", rule.Table, choices, func(table int) { rule.Table, rule.Seat = table, nil; l.App.RenderDialog() }))
	case seating.Far:
		for i := range choices {
			choices[i].Label = narrate.Count(i, "table") + " apart"
		}
		return ui.Field("More than", "Tables are counted along the rows and columns of the floor plan", ui.SelectNumber("distance", rule.Distance, choices, func(distance int) { rule.Distance = distance; l.App.RenderDialog() }))
	default:
		return ui.El("span.empty")
	}
}
