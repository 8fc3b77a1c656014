#include "core/life/engines/hash_store.h"

namespace gridcade::life {

HashStore::HashStore(const CompiledRules& rules, std::size_t memory, InternTable::Poll poll)
    : m_rule(rules[0]), m_leaves(leavesFor(rules)), m_memory(memory), m_poll(std::move(poll)),
      m_quads(4, quadWords), m_leafTable(m_leaves->words(), m_leaves->words()),
      m_partialKinds(m_quads.capacity())
{
}

void HashStore::setShared(bool isShared)
{
    m_quads.setShared(isShared);
    m_leafTable.setShared(isShared);
}

void HashStore::joinAll(std::span<const Quad> quarters, Id* squares, int thread)
{
    const bool fits = m_quads.internAll(quarters.data(), {squares, quarters.size()}, 4, quadWords, thread);
    if (!fits)
        throw NoRoom();
}

HashStore::Id HashStore::join(const Quad& quarters)
{
    Id square = 0;
    joinAll({&quarters, 1}, &square, 0);
    return square;
}

void HashStore::addLeaves(const std::uint32_t* words, std::span<Id> leaves, int thread)
{
    // Each usual size gets its own inlined copy of the code, in which the size is a constant.
    bool fits = false;
    switch (const std::size_t size = m_leaves->words()) {
    case 4: fits = m_leafTable.internAll(words, leaves, 4, 4, thread); break;
    case 8: fits = m_leafTable.internAll(words, leaves, 8, 8, thread); break;
    case 32: fits = m_leafTable.internAll(words, leaves, 32, 32, thread); break;
    default: fits = m_leafTable.internAll(words, leaves, size, size, thread);
    }
    if (!fits)
        throw NoRoom();
    for (Id& leaf : leaves)
        leaf |= leaf == 0 ? 0 : leafBit;
}

HashStore::Id HashStore::importBlock(const Planes& block)
{
    constexpr std::size_t mostLeaves = 64;
    // The smallest leaves take the most words for a block, with a byte for each cell.
    std::array<std::uint32_t, std::max<std::size_t>(4 * mostLeaves, 4 * Leaves::mostWords)> words;
    const int side = 1 << m_leaves->level();
    std::size_t count = std::size_t{1} << 2 * (blockShift - m_leaves->level());
    std::fill_n(words.begin(), count * m_leaves->words(), 0);
    // In this order, each four in a row are the quarters of one square, at every level.
    const auto evenBits = [](std::size_t i) {
        return static_cast<int>((i & 1) | (i >> 1 & 2) | (i >> 2 & 4));
    };
    for (std::size_t i = 0; i < count; ++i)
        m_leaves->cut(block, evenBits(i) * side, evenBits(i >> 1) * side, &words[i * m_leaves->words()]);
    std::array<Id, mostLeaves> ids{};
    addLeaves(words.data(), {ids.data(), count}, 0);
    for (std::array<Quad, mostLeaves / 4> quads; count > 1; count /= 4) {
        std::memcpy(quads.data(), ids.data(), count * sizeof(Id));
        joinAll({quads.data(), count / 4}, ids.data(), 0);
    }
    return ids.front();
}

HashStore::Id HashStore::import(const NodePointer& node, int level, NodeTable<1, Id>& known)
{
    if (!node)
        return 0;
    if (const auto found = known.find({node.get()}); found != known.end())
        return found->second;

    Id id = 0;
    if (level > blockShift) {
        Quad quarters{};
        for (std::size_t i = 0; i < quarters.size(); ++i)
            quarters[i] = import(life::quartersOf(node.get())[i], level - 1, known);
        id = join(quarters);
    } else {
        id = importBlock(m_rule.toEngine(planesOf(node.get())));
    }
    known[{node.get()}] = id;
    if (known.size() % 1024 == 0)
        m_poll();
    return id;
}

void HashStore::paste(Id id, int level, int left, int top, Planes& block) const
{
    if (id == 0)
        return;
    if (level == m_leaves->level()) {
        m_leaves->paste(wordsOf(id), left, top, block);
        return;
    }
    const Quad quarters = quartersOf(id);
    const int half = 1 << (level - 1);
    for (int i = 0; i < 4; ++i)
        paste(quarters[i], level - 1, left + i % 2 * half, top + i / 2 * half, block);
}

NodePointer HashStore::toNode(Id id, int level, std::unordered_map<Id, NodePointer>& known) const
{
    if (id == 0)
        return nullptr;
    if (const auto found = known.find(id); found != known.end())
        return found->second;
    if (level == blockShift) {
        Planes planes;
        paste(id, level, 0, 0, planes);
        return known[id] = makeLeaf(m_rule.toStates(planes));
    }
    const Quad parts = quartersOf(id);
    Quarters quarters;
    for (std::size_t i = 0; i < quarters.size(); ++i)
        quarters[i] = toNode(parts[i], level - 1, known);
    return known[id] = makeBranch(std::move(quarters), level);
}

bool HashStore::grow()
{
    InternTable& table = m_quads.isFull() ? m_quads : m_leafTable;
    // Each table leaves the other one room to grow too, in proportion.
    const double share = static_cast<double>(table.bytes()) / static_cast<double>(bytes());
    const std::size_t others = std::min(bytes() - table.bytes(), m_memory);
    const auto fairBytes = static_cast<std::size_t>(static_cast<double>(m_memory) * (share + 0.2));
    const bool hasGrown = table.grow(std::min(m_memory - others, fairBytes));
    m_partialKinds.resize(m_quads.capacity());
    return hasGrown;
}

void HashStore::beginCollecting(std::vector<Id> roots, bool keepsMemos)
{
    m_toMark = std::move(roots);
    m_keepsMemos = keepsMemos;
    m_quads.freeAll();
    m_leafTable.freeAll();
}

void HashStore::mark()
{
    for (std::size_t count = 1; !m_toMark.empty(); ++count) {
        if (count % (1 << 15) == 0)
            m_poll();
        const Id id = m_toMark.back();
        m_toMark.pop_back();
        if (id == unknown)
            continue;
        if ((id & leafBit) != 0) {
            m_leafTable.keep(id & ~leafBit);
        } else if (!m_quads.isKept(id)) {
            m_quads.keep(id);
            std::uint32_t* words = m_quads.record(id, quadWords);
            if (!m_keepsMemos)
                words[Full] = words[Partial] = unknown;
            m_toMark.insert(m_toMark.end(), words, words + quadWords);
        }
    }
}

void HashStore::finishPendingWork()
{
    mark();
    m_quads.reindex(m_poll);
    m_leafTable.reindex(m_poll);
}

} // namespace gridcade::life
