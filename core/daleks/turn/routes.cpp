#include "core/daleks/turn/routes.h"

namespace gridcade::daleks {

Routes::Routes(const Board& board) : m_isOpenGround(!hasWalls(board) && switchesOf(board).empty()) {}

Cell Routes::wayFrom(const Board& board, Cell from, const Errand& errand)
{
    if (m_isOpenGround && !errand.isFourWay)
        return signs(errand.target - from);
    std::unique_ptr<Atlas>& atlas = m_atlases[(errand.areGatesOpen ? 2 : 0) + (errand.isFourWay ? 1 : 0)];
    if (!atlas)
        atlas = std::make_unique<Atlas>(Atlas{Maze(board, errand.areGatesOpen, errand.isFourWay)});

    std::optional<RouteField>& complete = atlas->complete;
    if (complete && complete->hasReached(errand.target) != complete->hasReached(from))
        return {};
    RouteField& field = fieldIn(*atlas, errand.target);
    const Cell way = field.wayFrom(from);
    if (!field.hasReached(from))
        complete.emplace(field);
    return way;
}

RouteField& Routes::fieldIn(Atlas& atlas, Cell target)
{
    const int index = atlas.maze.indexOf(target);
    if (const auto found = atlas.fields.find(index); found != atlas.fields.end())
        return found->second;
    // A field and its queue take up to two numbers a square, and four atlases share the room.
    const std::int64_t bytesEach = std::ssize(atlas.maze.blank) * 2 * std::int64_t{sizeof(int)};
    if (std::ssize(atlas.fields) * bytesEach * std::ssize(m_atlases) >= mostRouteBytes)
        atlas.fields.clear();
    ++m_searches;
    return atlas.fields.try_emplace(index, atlas.maze, target).first->second;
}

} // namespace gridcade::daleks
