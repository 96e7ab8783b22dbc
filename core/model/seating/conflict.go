package seating

import "slices"

// Conflict returns a few of an impossible plan's rules, by index, that are proved impossible together.
// It drops runs of rules for as long as the rest stays impossible: long ones first, since most rules are innocent.
func (p Plan) Conflict() (rules []int) {
	for i := range p.Rules {
		rules = append(rules, i)
	}
	for run := len(rules); run > 0; run /= 2 {
		for end := len(rules); end > 0; end -= run {
			if rest := slices.Delete(slices.Clone(rules), max(end-run, 0), end); p.refutedBy(rest) {
				rules = rest
			}
		}
	}
	return rules
}

func (p Plan) refutedBy(rules []int) bool {
	all := p.Rules
	p.Rules = nil
	for _, i := range rules {
		p.Rules = append(p.Rules, all[i])
	}
	room := newRoom(p)
	return room.obstacle() != "" || refuted(room.problem())
}
