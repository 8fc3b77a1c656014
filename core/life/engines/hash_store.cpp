#include "core/life/engines/hash_store.h"

namespace gridcade::life {
namespace {

constexpr std::size_t wordsPerPlane = patchSide / 2;

bool isBlank(const Patch& rows, std::size_t words)
{
    std::uint64_t any = 0;
    for (std::size_t i = 0; i < 2 * words; i += 4) {
        std::uint64_t four = 0;
        std::memcpy(&four, &rows[i], sizeof four);
        any |= four;
    }
    return any == 0;
}

} // namespace

HashStore::HashStore(const CompiledRule& rule, std::size_t memory, InternTable::Poll poll)
    : m_rule(rule), m_memory(memory), m_poll(std::move(poll)), m_patchWords(rule.planes * wordsPerPlane),
      m_quads(4, quadWords), m_patches(m_patchWords, m_patchWords)
{
}

HashStore::Id HashStore::growAndIntern(InternTable& table, const void* key, std::size_t keyWords,
                                       std::size_t words)
{
    // Each table leaves the other one room to grow too, in proportion.
    const double share = static_cast<double>(table.bytes()) / static_cast<double>(bytes());
    const std::size_t others = std::min(bytes() - table.bytes(), m_memory);
    const auto fairBytes = static_cast<std::size_t>(static_cast<double>(m_memory) * (share + 0.2));
    const bool hasGrown = table.grow(std::min(m_memory - others, fairBytes));
    if (!hasGrown)
        throw NoRoom();
    table.reindex(m_poll);
    return table.intern(key, InternTable::hashOf(key, keyWords), keyWords, words);
}

Q_ALWAYS_INLINE HashStore::Id HashStore::internPatch(const Patch& rows, std::size_t words)
{
    if (isBlank(rows, words))
        return 0;
    const Id id = m_patches.intern(rows.data(), InternTable::hashOf(rows.data(), words), words, words);
    return patchBit | (id != 0 ? id : growAndIntern(m_patches, rows.data(), words, words));
}

HashStore::Id HashStore::patch(const Patch& rows)
{
    // The usual size gets its own inlined copy of the code, in which the size is a constant.
    return m_patchWords == wordsPerPlane ? internPatch(rows, wordsPerPlane) : internPatch(rows, m_patchWords);
}

HashStore::Id HashStore::middleOf(const Quad& squares, int level)
{
    if (level > patchShift)
        return join({quartersOf(squares[0])[3], quartersOf(squares[1])[2], quartersOf(squares[2])[1],
                     quartersOf(squares[3])[0]});
    Patch rows;
    for (std::size_t word = 0; word < 2 * m_patchWords; ++word) {
        // This takes the lower half of each group of the northern pair, then the upper half of the southern.
        const std::size_t west = word & 2;
        const std::uint16_t westRow = rowsOf(squares[west])[word ^ 2];
        const std::uint16_t eastRow = rowsOf(squares[west + 1])[word ^ 2];
        rows[word] = westRow >> patchSide / 2 | eastRow << patchSide / 2;
    }
    return patch(rows);
}

HashStore::Id HashStore::import(const NodePointer& node, int level, NodeTable<1, Id>& known)
{
    if (!node)
        return 0;
    if (const auto found = known.find({node.get()}); found != known.end())
        return found->second;

    Quad quarters{};
    if (level > blockShift) {
        for (std::size_t i = 0; i < quarters.size(); ++i)
            quarters[i] = import(life::quartersOf(node.get())[i], level - 1, known);
    } else {
        const Planes planes = m_rule.toEngine(planesOf(node.get()));
        for (int i = 0; i < 4; ++i) {
            Patch rows;
            for (int plane = 0; plane < m_rule.planes; ++plane) {
                for (int y = 0; y < patchSide; ++y)
                    rows[plane * patchSide + patchWordOf(y)] =
                        planes[plane][i / 2 * patchSide + y] >> i % 2 * patchSide;
            }
            quarters[i] = patch(rows);
        }
    }
    const Id id = join(quarters);
    known[{node.get()}] = id;
    if (known.size() % 1024 == 0)
        m_poll();
    return id;
}

NodePointer HashStore::toNode(Id id, int level, std::unordered_map<Id, NodePointer>& known) const
{
    if (id == 0)
        return nullptr;
    if (const auto found = known.find(id); found != known.end())
        return found->second;
    const Quad parts = quartersOf(id);
    if (level > blockShift) {
        Quarters quarters;
        for (std::size_t i = 0; i < quarters.size(); ++i)
            quarters[i] = toNode(parts[i], level - 1, known);
        return known[id] = makeBranch(std::move(quarters), level);
    }
    Planes planes;
    for (int plane = 0; plane < m_rule.planes; ++plane) {
        Block& rows = planes.edit(plane);
        for (int y = 0; y < blockSide; ++y) {
            const int word = plane * patchSide + patchWordOf(y % patchSide);
            const int west = y / patchSide * 2;
            rows[y] = rowsOf(parts[west])[word] | std::uint32_t{rowsOf(parts[west + 1])[word]} << patchSide;
        }
    }
    return known[id] = makeLeaf(m_rule.toStates(planes));
}

void HashStore::beginCollecting(std::vector<Id> roots, bool keepsMemos)
{
    m_toMark = std::move(roots);
    m_keepsMemos = keepsMemos;
    m_quadMarks.assign(m_quads.end(), false);
    m_patchMarks.assign(m_patches.end(), false);
}

void HashStore::mark()
{
    for (std::size_t count = 1; !m_toMark.empty(); ++count) {
        if (count % (1 << 15) == 0)
            m_poll();
        const Id id = m_toMark.back();
        m_toMark.pop_back();
        if (id == 0 || id == unknown)
            continue;
        if ((id & patchBit) != 0) {
            m_patchMarks[id & ~patchBit] = true;
        } else if (!m_quadMarks[id]) {
            m_quadMarks[id] = true;
            if (!m_keepsMemos)
                memo(id, Full) = memo(id, Partial) = unknown;
            const std::uint32_t* words = m_quads.record(id, quadWords);
            m_toMark.insert(m_toMark.end(), words, words + quadWords);
        }
    }
}

void HashStore::finishPendingWork()
{
    if (!m_quadMarks.empty()) {
        mark();
        m_quads.keepOnly(std::exchange(m_quadMarks, {}));
        m_patches.keepOnly(std::exchange(m_patchMarks, {}));
    }
    m_quads.reindex(m_poll);
    m_patches.reindex(m_poll);
}

bool HashStore::isCrowded() const
{
    return 4 * m_quads.size() > 3 * m_quads.capacity() || 4 * m_patches.size() > 3 * m_patches.capacity();
}

} // namespace gridcade::life
