#include "app/daleks/access/review_controls.h"

#include "app/daleks/access/spoken_words.h"
#include "app/daleks/panel/standing.h"
#include "app/ui/commands/command_group.h"

namespace gridcade::app {

void ReviewControls::registerCommands(CommandRegistry& registry)
{
    CommandGroup<ReviewControls> group(registry,
                                       {tr("Scrapyard"), GameId::Daleks, CommandScope::Mode::Playing});
    const auto add = [&](const QString& word, const QString& text, const QString& key,
                         std::function<void(ReviewControls&)> run) {
        group.add("daleks." + word, text, {key}, std::move(run))
            .inSituation("game")
            .inSituation("replay")
            .withKeywords(tr("screen reader speak review"));
    };
    group.placeIn({Menu::View, 10, tr("&Describe the board")});
    add("say.board", tr("Describe the &whole board"), "Q", &ReviewControls::sayBoard);
    add("say.threats", tr("Describe the &threats"), "X", &ReviewControls::sayThreats);
    add("say.surroundings", tr("Describe the &squares round Pip"), "E",
        [](ReviewControls& controls) { controls.say(spoken::surroundings(controls.position())); });

    const auto neighbour = [](Cell way) {
        return [way](ReviewControls& controls) { controls.readNeighbour(way); };
    };
    add("read.up", tr("Read the square &above"), "Shift+Up", neighbour({0, -1}));
    add("read.down", tr("Read the square &below"), "Shift+Down", neighbour({0, 1}));
    add("read.left", tr("Read the square to the &left"), "Shift+Left", neighbour({-1, 0}));
    add("read.right", tr("Read the square to the &right"), "Shift+Right", neighbour({1, 0}));
    add("read.nextPiece", tr("Read the &next piece"), "Shift+PgDown",
        [](ReviewControls& controls) { controls.readPiece(1); });
    add("read.previousPiece", tr("Read the pre&vious piece"), "Shift+PgUp",
        [](ReviewControls& controls) { controls.readPiece(-1); });
    add("read.pip", tr("Read &Pip's square"), "Shift+Home",
        [](ReviewControls& controls) { controls.read(controls.position().doctor()); });
    add("read.row", tr("Read the whole r&ow"), "Shift+End", [](ReviewControls& controls) {
        controls.say(spoken::row(controls.position().board, static_cast<int>(controls.cursor().y)));
    });
}

void ReviewControls::read(Cell cell, const QString& more)
{
    m_screen.review(cell);
    say(spoken::joined({spoken::square(position().board, cell, position().doctor()) + '.', more}));
}

void ReviewControls::readNeighbour(Cell way)
{
    if (position().board.contains(cursor() + way))
        read(cursor() + way);
    else
        m_screen.refuse(tr("That is the edge of the board."));
}

void ReviewControls::readPiece(int step)
{
    const std::vector<Cell> pieces = spoken::piecesByDistance(position());
    const auto found = std::ranges::find(pieces, cursor());
    const std::ptrdiff_t index = (found == pieces.end() ? -1 : found - pieces.begin()) + step;
    if (index < 0)
        read(position().doctor());
    else if (index < std::ssize(pieces))
        read(pieces[index], spoken::rulesAt(position().board, pieces[index]));
    else
        m_screen.refuse(tr("There are no more pieces."));
}

void ReviewControls::sayBoard()
{
    const bool isLive = m_screen.session().live() != nullptr;
    say(spoken::joined({spoken::overview(position()), tr("The score is %1.").arg(position().score),
                        isLive ? detailOf(m_screen) : QString()}));
}

void ReviewControls::sayThreats()
{
    const QString threats = spoken::threats(position());
    say(threats.isEmpty() ? tr("This board is decided.") : threats);
}

} // namespace gridcade::app
