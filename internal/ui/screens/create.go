package screens

import (
	"fmt"
	"image/color"
	"math"
	"math/rand/v2"

	"acdream/internal/asset/model"
	"acdream/internal/game/chargen"
	"acdream/internal/protocol/login"
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/widget"
)

const (
	createPt      = 400
	createLabelPt = 118
	dragDegrees   = 0.6 // for each point
)

// The tabs.
const (
	originTab = iota
	faceTab
	clothesTab
	attributesTab
	skillsTab
)

type createScreen struct {
	tables  *chargen.Tables
	choice  chargen.Choice
	name    widget.Field
	tab     int
	scroll  widget.Scroll
	fault   string
	unspent string // the warning that awaits an answer

	// What follows from choice, so that a steady frame need not work it out.
	options  [chargen.Features][]string
	swatches [chargen.Features][]color.RGBA
	skills   []skillRow
	credits  [2]string // for attributes and for skills
	vitals   string
	scale    float32

	centre, turn float32 // of the preview
	dragX        int
	steered      bool
}

type skillRow struct {
	chargen.Skill
	degrees []string // by Training
	cost    string
}

// Preview is the character being made, for the viewer to stand in the world.
type Preview struct {
	Model *model.Model
	Scale float32
	// Centre is where it should be across the window, from -1 to 1.
	Centre float32
	// Turn is in degrees from facing the camera. It spins until it is Steered.
	Turn    float32
	Steered bool
	CloseUp bool
	// Overview asks for the whole town in place of a figure.
	Overview bool
}

// Scenery reports whether the world should show behind the screen, and returns
// the figure to stand in it, whose Model may be nil.
func (m *Menu) Scenery() (figure Preview, shown bool) {
	if s := &m.create; m.page == createPage {
		figure = Preview{Model: m.app.Preview().Model, Scale: s.scale, Centre: s.centre, Turn: s.turn, Steered: s.steered, CloseUp: s.tab == faceTab}
	}
	figure.Overview = m.home() == startPage
	return figure, figure.Overview || m.home() == charactersPage
}

// TakeTables takes the answer to LoadTables.
func (m *Menu) TakeTables(tables *chargen.Tables, err error) {
	m.create.tables = tables
	if err != nil && m.page == createPage {
		m.app.Warn(err)
		m.show(charactersPage)
	}
}

func (m *Menu) openCreate() {
	s, lobby := &m.create, m.characters.lobby
	if len(lobby.Characters) >= lobby.Slots {
		m.problem = fmt.Sprintf("All %d of this account’s character slots are taken.", lobby.Slots)
		return
	}
	if s.tables == nil {
		m.ask(LoadTables{})
	}
	s.tab = originTab
	s.fault = ""
	s.unspent = ""
	s.turn = 0
	s.steered = false
	s.name.Hint = "Your character’s name"
	m.show(createPage)
}

// choose makes c the choice, and works out all that the screen says of it.
func (m *Menu) choose(c chargen.Choice) {
	s, t := &m.create, m.create.tables
	s.choice = c
	s.scale = t.Scale(c)
	s.fault = ""
	s.skills = s.skills[:0]
	for f := range chargen.Features {
		s.options[f] = t.Options(c, f)
		s.swatches[f] = chargen.Swatches(t, c, f)
	}
	for _, skill := range t.Skills(c) {
		s.skills = append(s.skills, skillRow{skill, []string{
			chargen.Untrained.String(), fmt.Sprintf("%v (%d)", chargen.Trained, skill.TrainCost), fmt.Sprintf("%v (%d)", chargen.Specialized, skill.SpecializeCost),
		}, skillCost(skill)})
	}
	attributes, skills := t.CreditsLeft(c)
	vitals := t.Vitals(c)
	s.credits = [2]string{credits(attributes), credits(skills)}
	s.vitals = fmt.Sprintf("Health %d · Stamina %d · Mana %d", vitals[0], vitals[1], vitals[2])
	m.app.Preview().Want(t.Look(c))
}

func skillCost(s chargen.Skill) string {
	if s.TrainCost == 0 {
		return fmt.Sprintf("Trained free · %d to specialize", s.SpecializeCost)
	}
	return fmt.Sprintf("%d to train · %d in all to specialize", s.TrainCost, s.SpecializeCost)
}

func credits(left int) string {
	if left < 0 {
		return fmt.Sprintf("Credits overspent: %d", -left)
	}
	return fmt.Sprintf("Credits left: %d", left)
}

func (m *Menu) layoutCreate() {
	k, s := m.kit, &m.create
	body := m.sidebar(createPt, 576, "A new character")
	buttons := body.Bottom(widget.RowPt)
	if s.tables == nil {
		k.Progress(body, -1)
		if m.back(buttons.Column(0, 3), "Back") {
			m.show(charactersPage)
		}
		return
	}
	if s.scale == 0 {
		m.choose(s.tables.Default())
	}
	k.Prefer("Name")
	named := k.Field(m.labelled(&body, createLabelPt, "Name"), "Name", &s.name)
	if named == widget.Changed {
		s.fault = ""
	}
	m.fault(&body, s.fault)
	if k.Tabs(body.Row(), "Tabs", &s.tab, []string{"Origin", "Face", "Clothes", "Body", "Skills"}) {
		s.scroll = widget.Scroll{}
	}
	body.Top(4)
	if s.tab >= attributesTab {
		k.Label(body.Top(26), canvas.Heading, s.credits[s.tab-attributesTab])
	}
	k.Scroll(body, &s.scroll, m.createTab)

	if m.back(buttons.Column(0, 3), "Back") {
		m.show(charactersPage)
	}
	if k.Button(buttons.Column(1, 3), "Surprise me") {
		m.randomize()
	}
	busy := m.characters.lobby.Pending != login.NoRequest
	k.Disable(busy)
	if k.Primary(buttons.Column(2, 3), "Create") || named == widget.Submitted && !busy {
		m.submit()
	}
	k.Disable(false)
	m.layoutPreview(body.Max.X + k.Canvas.Px(widget.PadPt))
	if s.unspent != "" {
		m.confirmUnspent()
	}
}

func (m *Menu) randomize() {
	s, random := &m.create, rand.New(rand.NewPCG(rand.Uint64(), 0))
	if s.tab == originTab {
		m.choose(s.tables.Random(s.choice, random))
	} else {
		m.choose(s.tables.RandomLooks(s.choice, random))
	}
}

func (m *Menu) submit() {
	s := &m.create
	s.choice.Name = s.name.Text()
	if err := s.tables.Validate(s.choice); err != nil {
		s.fault = sentence(err.Error())
		return
	}
	s.unspent = unspentWarning(chargen.Unspent(s.tables, s.choice))
	if s.unspent == "" {
		m.ask(CreateCharacter{Request: s.tables.Message(s.choice)})
	}
}

func unspentWarning(attributes, skills int) string {
	var body, training string
	if attributes > 0 {
		body = fmt.Sprintf("Attribute credits left: %d. They cannot be spent later.", attributes)
	}
	if skills > 0 {
		training = fmt.Sprintf("Skill credits left: %d. They are kept, and can train skills in the game.", skills)
	}
	return joined("\n", body, training)
}

func (m *Menu) confirmUnspent() {
	s := &m.create
	answer := m.kit.Ask("Credits are unspent", s.unspent, "Create anyway", "Go back")
	if answer != widget.Unanswered {
		s.unspent = ""
	}
	if answer == widget.Yes {
		m.ask(CreateCharacter{Request: s.tables.Message(s.choice)})
	}
}

// layoutPreview lets the mouse turn the figure, to the right of x.
func (m *Menu) layoutPreview(x int) {
	k, s := m.kit, &m.create
	stage := k.Screen().Center(stagePt, math.MaxInt16)
	stage.Min.X = x
	s.centre = float32(stage.Min.X+stage.Max.X)/float32(k.Screen().Dx()) - 1
	if state := k.Drag(stage, "Preview"); state.Held {
		if state.Presses == 0 {
			s.turn -= dragDegrees * float32(k.Pointer().X-s.dragX) / float32(k.Canvas.Px(1))
		}
		s.dragX = k.Pointer().X
		s.steered = true
	}
	if m.app.Preview().Err != nil {
		k.Centered(stage, canvas.Body, "These game files cannot show this character.")
	}
}
