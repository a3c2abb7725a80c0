package modes

import (
	"cmp"
	"encoding/json"
	"strings"

	"hangman/internal/game"
	"hangman/internal/library"
	"hangman/internal/phrase"
	"hangman/internal/profile"
	"hangman/internal/say"
	"hangman/internal/session"
	"hangman/internal/store"
)

// journey is ten words on one figure, by the rules in route.go. It is a plan and a series
// of rounds, which tell how far it has come. A round's Extra holds its prize.
type journey struct {
	session *session.Session
	series  string
	plan    journeyPlan
	// rounds holds those that were stored when the journey was read.
	rounds []store.Round
}

func (*journey) About() session.About {
	return session.About{
		Name: profile.Journey, Title: say.T("Journey"), Shortcut: "J", IsMatch: true,
		Picture: "compass", Note: say.T("Ten words, and one figure for them all"), Shelf: session.Alone,
	}
}

// read returns the journey that a series is, with no series if it is gone.
func (j *journey) read(series string) (journey, error) {
	found := journey{session: j.session, series: series}
	rounds, ok, err := readSeries(j.session, series, &found.plan)
	if !ok {
		return journey{}, err
	}
	found.rounds = rounds
	return found, err
}

// underWay returns the player's latest journey, if it has not ended.
func (j *journey) underWay() (last journey, ok bool, err error) {
	series, err := lastSeries(j.session, profile.Journey)
	if err != nil {
		return last, false, err
	}
	last, err = j.read(series)
	isLost := len(last.rounds) > 0 && last.rounds[len(last.rounds)-1].Game.State() == game.Lost
	return last, last.series != "" && !isLost && travel(last.rounds).step <= lastStep, err
}

func (j *journey) Load(r store.Round) error {
	found, err := j.read(r.Series)
	if err != nil || found.series == "" {
		return cmp.Or[error](err, session.ErrOrphan)
	}
	*j = found
	return nil
}

// travel returns how a journey stands after those of its rounds that are won.
func travel(rounds []store.Round) (t traveller) {
	for _, r := range rounds {
		if r.Game.State() == game.Won {
			t = t.after(r.Game, prizeOf(r))
		}
	}
	return t
}

func prizeOf(r store.Round) (p prize) {
	if r.Turn < lastStep {
		_ = json.Unmarshal([]byte(r.Extra), &p) // One that makes no sense is none.
	}
	return p
}

func (j *journey) Tease(card *session.Card) error {
	last, ok, err := j.underWay()
	if best := j.session.Profile.Totals.BestJourneys; len(best) > 0 {
		card.Note = say.F("Your best: %s, %s", phrase.Words(best[0].Words), say.N(best[0].Points, "%s point", "%s points"))
	}
	if ok {
		card.Note = say.F("Go on: word %d of %d", travel(last.rounds).step+1, profile.JourneyLength)
		card.Do = session.Then(j.Deal)
	}
	return err
}

func (j *journey) Ask(*library.Category) (*session.Prompt, error) {
	_, isUnderWay, err := j.underWay()
	prompt := &session.Prompt{
		Title: j.About().Title,
		Parts: []session.Part{
			session.Text{Text: say.T("Ten words share one figure. Misses carry over, and each word that you solve rubs a part out.")},
			session.Text{Text: say.T("Before each word you pick one of two, for its prize. What you win for your bag is the only help there is. " +
				"The last word is the evil host's.")},
			inEnglish(),
		},
		Actions: []session.Action{cancel(), primary(say.T("Set out"), j.setOut)},
	}
	if isUnderWay {
		prompt.Parts = append(prompt.Parts, session.Text{Text: say.T("A new journey ends the one that is under way."), Tone: session.Warning})
		prompt.Actions = []session.Action{cancel(), {Label: say.T("Start again"), Do: session.Then(j.setOut)}, primary(say.T("Go on"), j.Deal)}
	}
	return prompt, err
}

func (j *journey) setOut() error {
	plan := journeyPlan{Seed: j.session.Random.Uint64(), Foreseen: j.session.Seeded}
	if _, err := addSeries(j.session, profile.Journey, plan); err != nil {
		return err
	}
	return j.Deal()
}

// Deal goes on with the journey that is under way, or else sets out on a new one.
func (j *journey) Deal() error {
	s := j.session
	last, ok, err := j.underWay()
	if err != nil {
		return err
	} else if !ok {
		return j.setOut()
	}
	*j = last
	switch t := travel(j.rounds); {
	case len(j.rounds) > t.step:
		return s.TakeUp(j.rounds[t.step])
	case t.step == lastStep:
		round, setup := t.lastRound(j.plan, s.Preferences())
		return j.begin(round, setup, t.step)
	}
	s.Enter(j)
	return nil
}

// begin stores a round that earns the journey's own points, and none that would put the player's streak at stake.
func (j *journey) begin(r store.Round, setup game.Setup, step int) error {
	r.Mode = profile.Journey
	r.Category = cmp.Or(r.Category, evilName)
	r.Series = j.series
	r.Turn = step
	r.Uncounted = j.plan.Foreseen
	return j.session.Begin(r, setup)
}

// Play uses a free miss by itself before the last guess, so that nobody loses with one in the bag.
func (j *journey) Play(move game.Move) error {
	round := j.session.Round()
	if round.ID == 0 { // There is a choice to make first.
		return nil
	}
	rescue := game.Move{Action: game.ForgiveMiss}
	isGuess := move.Action == game.GuessLetter || move.Action == game.GuessWord
	if isGuess && round.Game.Left() == 1 && round.Game.Allows(rescue) && round.Game.Allows(move) {
		if err := j.session.Advance(round, rescue); err != nil {
			return err
		}
		round = j.session.Round()
	}
	if round.Turn == lastStep {
		round = dodge(round, move)
	}
	return j.session.Advance(round, move)
}

func (j *journey) Describe(v *session.View) {
	round := j.session.Round()
	rounds := j.rounds
	if round.ID != 0 {
		rounds = withInHand(rounds, round)
	}
	t := travel(rounds)
	v.Heading = j.About().Title
	v.HasBag = true
	v.Standing = say.N(t.points, "%s point", "%s points")
	if best := j.session.Profile.Totals.BestJourneys; len(best) > 0 {
		v.Standing += " · " + say.F("Best %s", say.Number(best[0].Points))
	}
	v.Trail = &session.Trail{ID: int64(j.plan.Seed >> 1), Step: round.Turn + 1, Solved: t.step, Steps: profile.JourneyLength, Goal: hostFace}
	if round.ID == 0 {
		j.describeChoice(v, t)
		return
	}
	v.SharedAs = say.F("Journey · Word %d of %d", round.Turn+1, profile.JourneyLength)
	v.ShowPoints(round.Game)
	if round.Turn == lastStep {
		describeHost(v, round)
	}
	switch {
	case v.State == game.Lost:
		v.Verdict = say.F("The journey ends at word %d", round.Turn+1)
		v.Reward = say.N(t.points, "%s point in all", "%s points in all")
		v.Next = session.Action{Label: say.T("New journey"), Do: session.Then(j.setOut)}
	case t.step > lastStep:
		v.Verdict = say.T("You have finished the journey!")
		v.Trail.News = say.N(t.points, "%s point in all", "%s points in all")
		v.Next = session.Action{Label: say.T("New journey"), Do: session.Then(j.setOut)}
	case v.State == game.Won:
		v.Left = int(journeyLevel) - t.drawn
		v.Next = session.Action{Label: say.T("Go on"), Do: session.Then(j.Deal)}
		if t.rubbedOut > 0 {
			v.Trail.News = say.N(t.rubbedOut, "%s part rubbed out", "%s parts rubbed out")
		}
	case round.Game.NextMissIsFree():
		v.Trail.News = say.T("Your next miss is free.")
	}
}

func (j *journey) describeChoice(v *session.View, t traveller) {
	v.State = game.Playing
	v.Level = journeyLevel
	v.Left = int(journeyLevel) - t.drawn
	v.Trail.Step = t.step + 1
	for _, action := range t.bag {
		v.Hints = append(v.Hints, session.Hint{Action: action})
	}
	v.Choice = &session.Choice{Title: say.F("Choose word %d", t.step+1)}
	for _, f := range t.forks(j.plan, j.session.Library, j.session.Preferences()) {
		extra, _ := json.Marshal(f.prize) // Nothing in it can fail to encode.
		round := store.Round{Category: f.category.Key, Title: f.category.Title, Extra: string(extra)}
		v.Choice.Offers = append(v.Choice.Offers, session.Offer{
			Picture: f.picture, Title: f.category.Title, Stars: f.setup.Entry.Grade, Prize: f.prize.title(len(t.bag) == bagSize),
			About: say.N(len([]rune(f.setup.Answer())), "%s letter", "%s letters"),
			Take:  func() error { return j.begin(round, f.setup, t.step) },
		})
	}
}

func (p prize) title(isBagFull bool) string {
	var parts []string
	if thing := phrase.HintKinds()[p.Item].Thing; thing != "" && isBagFull {
		parts = append(parts, say.F("%s, if your bag has room", thing))
	} else if thing != "" {
		parts = append(parts, thing)
	}
	if p.RubOuts > 0 {
		parts = append(parts, say.N(p.RubOuts, "%s more part rubbed out", "%s more parts rubbed out"))
	}
	return strings.Join(parts, " + ")
}
