package msg

// ReadBook asks for a [BookOpened].
type ReadBook struct{ GUID GUID }

func (m *ReadBook) code(c *codec) { c.guid(&m.GUID) }

// BookOpened shows a book or a sign.
type BookOpened struct {
	GUID                    GUID
	MaxPages, MaxCharacters uint32
	Pages                   []Page
	Inscription             string
	Scribe                  GUID
	ScribeName              string
}

func (m *BookOpened) code(c *codec) {
	c.guid(&m.GUID)
	c.u32(&m.MaxPages)
	c.fixed(m.MaxPages)
	c.u32(&m.MaxCharacters)
	records(c, &m.Pages)
	c.str(&m.Inscription)
	c.guid(&m.Scribe)
	c.str(&m.ScribeName)
}

// Page is a page of a book. One without HasText is asked for with [ReadPage].
type Page struct {
	Author                GUID
	AuthorName            string
	Account               string // nonsense from ACE, and never shown
	HasText, IgnoreAuthor bool
	Text                  string
}

func (m *Page) code(c *codec) {
	const version = 0xFFFF0002
	c.guid(&m.Author)
	c.str(&m.AuthorName)
	c.str(&m.Account)
	c.fixed(version)
	c.bool32(&m.HasText)
	c.bool32(&m.IgnoreAuthor)
	if m.HasText {
		c.str(&m.Text)
	}
}

// ReadPage asks for a [BookPage].
type ReadPage struct {
	GUID GUID
	Page int32
}

func (m *ReadPage) code(c *codec) {
	c.guid(&m.GUID)
	c.i32(&m.Page)
}

// BookPage brings one page.
type BookPage struct {
	GUID    GUID
	Page    int32
	Content Page
}

func (m *BookPage) code(c *codec) {
	c.guid(&m.GUID)
	c.i32(&m.Page)
	m.Content.code(c)
}

// PageResult says whether a change to a book was made.
type PageResult struct {
	GUID    GUID
	Page    int32
	Success bool
}

func (m *PageResult) code(c *codec) {
	c.guid(&m.GUID)
	c.i32(&m.Page)
	c.bool32(&m.Success)
}

// AddPage asks for a blank page at the end.
type AddPage struct{ GUID GUID }

func (m *AddPage) code(c *codec) { c.guid(&m.GUID) }

// PageAdded answers [AddPage].
type PageAdded struct{ PageResult }

// WritePage replaces the text of a page.
type WritePage struct {
	GUID GUID
	Page int32
	Text string
}

func (m *WritePage) code(c *codec) {
	c.guid(&m.GUID)
	c.i32(&m.Page)
	c.str(&m.Text)
}

// PageWritten answers [WritePage].
type PageWritten struct{ PageResult }

// DeletePage asks to tear a page out.
type DeletePage struct {
	GUID GUID
	Page int32
}

func (m *DeletePage) code(c *codec) {
	c.guid(&m.GUID)
	c.i32(&m.Page)
}

// PageDeleted answers [DeletePage].
type PageDeleted struct{ PageResult }

var bookKinds = []kind{
	action[ReadBook](0x00AA),
	action[ReadPage](0x00AE),
	action[AddPage](0x00AC),
	action[WritePage](0x00AB),
	action[DeletePage](0x00AD),
	event[BookOpened](0x00B4),
	event[BookPage](0x00B8),
	event[PageAdded](0x00B6),
	event[PageWritten](0x00B5),
	event[PageDeleted](0x00B7),
}
