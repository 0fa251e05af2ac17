package msg

import "acdream/dat"

// A Dat names one of the data files in the version check.
type Dat struct{ Type, ID uint32 }

// PortalDat names client_portal.dat.
func PortalDat() Dat { return Dat{0, 1} }

// CellDat names client_cell_1.dat.
func CellDat() Dat { return Dat{1, 2} }

// LanguageDat names client_local_English.dat.
func LanguageDat() Dat { return Dat{1, 3} }

// HighResDat names client_highres.dat.
func HighResDat() Dat { return Dat{0x69466948, 1} }

func (m *Dat) code(c *codec) { c.u32s(&m.Type, &m.ID) }

// DDDInterrogation asks which versions of the dats the client has.
type DDDInterrogation struct {
	Region, NameRuleLanguage, Product uint32
	Languages                         []uint32
}

func (m *DDDInterrogation) code(c *codec) {
	c.u32s(&m.Region, &m.NameRuleLanguage, &m.Product)
	list(c, &m.Languages, c.u32)
}

// DDDResponse answers [DDDInterrogation].
type DDDResponse struct {
	Language uint32
	Dats     []Iterations
	Keyless  []Iterations // always empty from retail
	Flags    uint32
}

func (m *DDDResponse) code(c *codec) {
	c.u32(&m.Language)
	records(c, &m.Dats)
	if c.more() { // ACE reads no further
		records(c, &m.Keyless)
		c.u32(&m.Flags)
	}
}

// Iterations is the set of updates that one dat has had.
type Iterations struct {
	Dat   Dat
	Total int32
	Items []int32 // an iteration, or a negative run length and then the run's first
}

// Versions returns the iterations of a set's files, as retail lists them.
func Versions(set *dat.Set) ([]Iterations, error) {
	var versions []Iterations
	for _, f := range []struct {
		name Dat
		file *dat.File
	}{{PortalDat(), set.Portal}, {LanguageDat(), set.Local}, {CellDat(), set.Cell}, {HighResDat(), set.HighRes}} {
		if f.file == nil {
			continue
		}
		iteration, err := f.file.Iteration()
		if err != nil {
			return nil, err
		}
		versions = append(versions, iterationsOf(f.name, iteration))
	}
	return versions, nil
}

// iterationsOf reports what a file really holds, gaps and all, since a server
// that patches sends exactly what is missing.
func iterationsOf(name Dat, held *dat.Iteration) Iterations {
	set := Iterations{Dat: name, Total: held.Total}
	for _, run := range held.Runs {
		set.Items = append(set.Items, run.Run)
		if run.Run < 0 {
			set.Items = append(set.Items, run.First)
		}
	}
	return set
}

// IterationsUpTo returns the set 1 to total.
func IterationsUpTo(name Dat, total int32) Iterations {
	if total == 0 {
		return Iterations{Dat: name}
	}
	return Iterations{Dat: name, Total: total, Items: []int32{-total, 1}}
}

func (m *Iterations) code(c *codec) {
	m.Dat.code(c)
	c.i32(&m.Total)
	if c.writing {
		items(c, &m.Items, len(m.Items), c.i32)
		return
	}
	for counted := int64(0); counted < int64(m.Total) && c.err == nil; {
		var item int32
		c.i32(&item)
		m.Items = append(m.Items, item)
		if item < 0 {
			counted += -int64(item) - 1 // the run's first iteration counts itself
		} else {
			counted++
		}
	}
}

// DDDEnd says that the server accepts the dats.
type DDDEnd struct{ empty }

// DDDFinished says that the client has finished a download.
type DDDFinished struct{ empty }

// DDDBegin announces the patches that a server is about to send.
type DDDBegin struct {
	TotalBytes uint32
	Patches    []Patch
}

// Patch lists the files that one iteration of a dat changes.
type Patch struct {
	Dat          Dat
	Iteration    uint32
	Fetch, Purge []uint32
}

func (m *DDDBegin) code(c *codec) {
	c.u32(&m.TotalBytes)
	records(c, &m.Patches)
}

func (m *Patch) code(c *codec) {
	m.Dat.code(c)
	c.u32(&m.Iteration)
	list(c, &m.Fetch, c.u32)
	list(c, &m.Purge, c.u32)
}

// DDDData carries one file of a patch.
type DDDData struct {
	Dat                         Dat
	FileType, FileID, Iteration uint32
	Compressed                  bool
	Data                        []byte
}

func (m *DDDData) code(c *codec) {
	const version, countsItself = 3, 4
	m.Dat.code(c)
	c.u32s(&m.FileType, &m.FileID, &m.Iteration)
	c.bool8(&m.Compressed)
	c.fixed(version)
	c.sized(countsItself, func(size uint32) { c.raw(&m.Data, int(size)-countsItself) })
}

// DDDRequest asks for a file that the client lacks.
type DDDRequest struct{ FileType, FileID uint32 }

func (m *DDDRequest) code(c *codec) { c.u32s(&m.FileType, &m.FileID) }

// DDDError refuses a [DDDRequest].
type DDDError struct{ FileType, FileID, Code uint32 }

func (m *DDDError) code(c *codec) { c.u32s(&m.FileType, &m.FileID, &m.Code) }

var dddKinds = []kind{
	define[DDDInterrogation](fromServer, 0xF7E5, queueDDD),
	define[DDDEnd](fromServer, 0xF7EA, queueDDD),
	define[DDDBegin](fromServer, 0xF7E7, queueDDD),
	define[DDDData](fromServer, 0xF7E2, queueDDD),
	define[DDDError](fromServer, 0xF7E4, queueDDD),
	define[DDDResponse](fromClient, 0xF7E6, queueDDD),
	define[DDDFinished](fromClient, 0xF7EA, queueDDD),
	define[DDDRequest](fromClient, 0xF7E3, queueDDD),
}
