package narrate

// A Term is a setting's value, with its plain label and a sentence that gives the field's own word for it.
type Term struct{ Name, Label, Tip string }

// Terms are all the values of a setting.
type Terms []Term

// Heuristics are in the order of their values in package wfc.
var Heuristics = Terms{
	{"entropy", "Lowest entropy", "Minimum entropy: the cell whose outcome is least uncertain."},
	{"mrv", "Fewest options", "Minimum remaining values (MRV): the cell with the fewest options, whatever their weights."},
	{"scanline", "Scanline", "Scanline: left to right, then top to bottom."},
	{"outward", "Outward", "The undecided cell nearest the centre."},
	{"random", "Random", "Any undecided cell. This runs into the most contradictions."},
}

// Recoveries are in the order of their values in package wfc.
var Recoveries = Terms{
	{"auto", "Auto", "Backtrack a little, then repair, and if that keeps failing start again and grow outward, and at last use blocks."},
	{"none", "Stop", "No recovery: end at the first contradiction."},
	{"restart", "Restart", "Restart: throw the picture away and begin again, as the original WFC does."},
	{"backtrack", "Backtrack", "Chronological backtracking: take back the last choice and rule it out."},
	{"repair", "Repair", "Local repair: reopen the cells around the trouble, more of them each time."},
	{"blocks", "Blocks", "Modifying in blocks (Merrell): start from a valid picture, and solve one block of it afresh at a time. A block that keeps failing is put back."},
}

// Names returns the values as scenes write them.
func (ts Terms) Names() []string {
	names := make([]string, len(ts))
	for i, t := range ts {
		names[i] = t.Name
	}
	return names
}

// Find returns the term of a name.
func (ts Terms) Find(name string) Term {
	for _, t := range ts {
		if t.Name == name {
			return t
		}
	}
	return Term{Name: name, Label: name}
}

// Strategy writes a heuristic with its recovery.
func Strategy(heuristic, recovery string) string {
	return Heuristics.Find(heuristic).Label + " · " + Recoveries.Find(recovery).Label
}
