package examples

import (
	"strings"

	"github.com/collapselab/collapselab/core/model/seating"
)

// Wedding returns the built-in seating plan.
func Wedding() seating.Plan {
	list := func(names string) []string { return strings.Split(names, ", ") }
	return seating.Plan{
		Guests: list("Bride, Groom, Best man, Bridesmaid, Mum, Dad, Stepmum, Sister, Big brother, Little brother, Grandma, Grandpa, Uncle, Aunt, Cousin, Niece, Nephew, " +
			"Groom’s mum, Groom’s dad, Godmother, Environmentalist, Vicar, Boss, Colleague, Flatmate, Neighbour, School friend, Old flame, Pen friend, Doctor, Singer, Poet"),
		Tables: []int{6, 6, 6, 6, 6, 6},
		Rules: []seating.Rule{
			{Kind: seating.Far, Guests: list("Dad, Mum"), Distance: 2},
			{Kind: seating.Together, Guests: list("Sister, Big brother, Little brother")},
			{Kind: seating.NotBeside, Guests: list("Uncle, Environmentalist")},
			{Kind: seating.At, Guests: list("Bride, Best man, Bridesmaid"), Table: 1},
			{Kind: seating.Beside, Guests: list("Bride, Groom")},
			{Kind: seating.Beside, Guests: list("Grandma, Grandpa")},
			{Kind: seating.Beside, Guests: list("Dad, Stepmum")},
			{Kind: seating.Together, Guests: list("Uncle, Aunt, Niece, Nephew")},
			{Kind: seating.Together, Guests: list("Groom’s mum, Groom’s dad")},
			{Kind: seating.Apart, Guests: list("Old flame, Groom")},
		},
	}
}
