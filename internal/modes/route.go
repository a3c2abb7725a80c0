package modes

import (
	"math/rand/v2"
	"slices"
	"strings"

	"hangman/internal/game"
	"hangman/internal/library"
	"hangman/internal/profile"
	"hangman/internal/store"
)

// The rules of a journey. docs/enthusiasts.md says how they were tuned.
const (
	journeyLevel = game.Relaxed
	lastStep     = profile.JourneyLength - 1
	bagSize      = 3
	// Parts that are rubbed out: for any solved word, for a prize of rub-outs, and more for the harder of two words.
	solvedRubOuts = 1
	prizeRubOuts  = 6
	harderRubOuts = 1
)

// stepGrades gives the stars of the easier word at each step before the host. The other has one more.
var stepGrades = [lastStep]int{1, 1, 2, 2, 3, 3, 3, 4, 4}

var bagPrizes = []game.Action{game.ShowClue, game.RevealVowel, game.ForgiveMiss, game.RuleOut}

// journeyThemes are the categories that the words come from, each with a picture.
var journeyThemes = [][2]string{
	{"animals", "fox"}, {"art", "paintbrush"}, {"body", "brain"}, {"clothes", "t-shirt"}, {"computing", "laptop"}, {"food", "pizza"},
	{"games", "kite"}, {"home", "house"}, {"jobs", "toolbox"}, {"music", "guitar"}, {"nature", "sunflower"}, {"ocean", "octopus"},
	{"school", "backpack"}, {"science", "microscope"}, {"space", "rocket"}, {"sports", "basketball"}, {"transport", "bus"}, {"weather", "rainbow"},
}

// journeyPlan is all that is stored of a journey besides its rounds. The seed decides what is offered.
type journeyPlan struct {
	Seed uint64 `json:"seed"`
	// Foreseen is set if the player chose the seed. Such a journey sets no record.
	Foreseen bool `json:"foreseen,omitempty"`
}

// prize is what solving a word wins, besides the rub-outs that any does.
type prize struct {
	Item    game.Action `json:"item,omitempty"`
	RubOuts int         `json:"rubOuts,omitempty"`
}

// traveller is how a journey stands between two words.
type traveller struct {
	// step is the next word's, from 0.
	step, points int
	// drawn counts the figure's parts, and rubbedOut those that the last word took away.
	drawn, rubbedOut int
	bag              []game.Action
	// met holds the words so far.
	met []string
}

// after returns how the journey stands once a round has won a prize.
func (t traveller) after(round game.Round, won prize) traveller {
	t.step++
	t.points += round.Points()
	t.met = append(slices.Clip(t.met), round.Setup().Entry.Identity())
	t.bag = round.Bag()
	if round.NextMissIsFree() { // It was not needed.
		t.bag = append(t.bag, game.ForgiveMiss)
	}
	if won.Item != "" && len(t.bag) < bagSize {
		t.bag = append(t.bag, won.Item)
	}
	drawn := int(journeyLevel) - round.Left()
	t.rubbedOut = min(drawn, solvedRubOuts+won.RubOuts)
	t.drawn = drawn - t.rubbedOut
	return t
}

// equip makes a round part of the journey.
func (t traveller) equip(setup game.Setup) game.Setup {
	setup.Level = journeyLevel
	setup.Spent = t.drawn
	setup.NoHints = true
	setup.Bag = t.bag
	return setup
}

// fork is one of the two ways on.
type fork struct {
	category *library.Category
	picture  string
	setup    game.Setup
	prize    prize
}

// forks returns the two words that a traveller may choose from, the easier first. One is for rub-outs and the other for the bag.
func (t traveller) forks(plan journeyPlan, words *library.Library, p library.Preferences) []fork {
	random := rand.New(rand.NewPCG(plan.Seed, uint64(t.step)))
	themes := random.Perm(len(journeyThemes))
	prizes := []prize{{RubOuts: prizeRubOuts}, {Item: bagPrizes[random.IntN(len(bagPrizes))]}}
	random.Shuffle(len(prizes), func(i, j int) { prizes[i], prizes[j] = prizes[j], prizes[i] })
	prizes[1].RubOuts += harderRubOuts

	var forks []fork
	for i, won := range prizes {
		theme := journeyThemes[themes[i]]
		f := fork{category: words.ByKey(theme[0]), picture: theme[1], prize: won}
		f.setup = t.equip(t.nearest(f.category, stepGrades[t.step]+i, p, random))
		forks = append(forks, f)
	}
	return forks
}

// nearest returns a round on a single word of a category that is new to the journey, and as near to a grade as there is.
func (t traveller) nearest(category *library.Category, grade int, p library.Preferences, random *rand.Rand) (nearest game.Setup) {
	distance := func(s game.Setup) int { return max(s.Entry.Grade-grade, grade-s.Entry.Grade) }
	entries := category.Entries()
	for _, i := range random.Perm(len(entries)) {
		if strings.ContainsAny(entries[i].Text, " -'") || slices.Contains(t.met, entries[i].Identity()) {
			continue
		}
		if setup := category.Setup(entries[i], journeyLevel, p); nearest.Entry.Text == "" || distance(setup) < distance(nearest) {
			nearest = setup
		}
		if distance(nearest) == 0 {
			break
		}
	}
	return nearest
}

// lastRound returns the one against the host.
func (t traveller) lastRound(plan journeyPlan, p library.Preferences) (store.Round, game.Setup) {
	setup, pool := hostSetup(journeyLevel, p, rand.New(rand.NewPCG(plan.Seed, lastStep)))
	return store.Round{Extra: pool}, t.equip(setup)
}
