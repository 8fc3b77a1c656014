#include "app/daleks/keys.h"

namespace gridcade::app {
namespace {

struct Names {
    Q_DECLARE_TR_FUNCTIONS(Keys)
};

struct Binding {
    const char* setting;
    QKeyCombination usual;
    Qt::Key other;
};

constexpr std::array<Binding, actionCount> bindings{{
    {"daleks/keys/northWest", Qt::Key_U, Qt::Key_Home},
    {"daleks/keys/north", Qt::Key_I, Qt::Key_Up},
    {"daleks/keys/northEast", Qt::Key_O, Qt::Key_PageUp},
    {"daleks/keys/west", Qt::Key_J, Qt::Key_Left},
    {"daleks/keys/stay", Qt::Key_K, Qt::Key_Space},
    {"daleks/keys/east", Qt::Key_L, Qt::Key_Right},
    {"daleks/keys/southWest", Qt::Key_M, Qt::Key_End},
    {"daleks/keys/south", Qt::Key_Comma, Qt::Key_Down},
    {"daleks/keys/southEast", Qt::Key_Period, Qt::Key_PageDown},
    {"daleks/keys/blast", Qt::Key_S, Qt::Key_Insert},
    {"daleks/keys/teleport", Qt::Key_T, Qt::Key_Delete},
    {"daleks/keys/safeTeleport", Qt::Key_F, Qt::Key_unknown},
    {"daleks/keys/lastStand", Qt::SHIFT | Qt::Key_W, Qt::Key_unknown},
    {"daleks/keys/undo", Qt::Key_Z, Qt::Key_Backspace},
    {"daleks/keys/hint", Qt::Key_H, Qt::Key_unknown},
    {"daleks/keys/restart", Qt::Key_R, Qt::Key_unknown},
    {"daleks/keys/menu", Qt::Key_G, Qt::Key_unknown},
}};

/// In Action's order.
constexpr std::string_view moveLetters = "789456123stfw";

template <typename Matches>
std::optional<Action> firstAction(const Matches& matches)
{
    for (int index = 0; index < actionCount; ++index) {
        if (matches(static_cast<Action>(index)))
            return static_cast<Action>(index);
    }
    return std::nullopt;
}

const Binding& bindingOf(Action action)
{
    return bindings[static_cast<std::size_t>(action)];
}

} // namespace

QString nameOf(Action action)
{
    return QStringList{Names::tr("Up and left"),   Names::tr("Up"),       Names::tr("Up and right"),
                       Names::tr("Left"),          Names::tr("Stay"),     Names::tr("Right"),
                       Names::tr("Down and left"), Names::tr("Down"),     Names::tr("Down and right"),
                       Names::tr("Sonic blast"),   Names::tr("Teleport"), Names::tr("Safe teleport"),
                       Names::tr("Last stand"),    Names::tr("Undo"),     Names::tr("Hint"),
                       Names::tr("Start again"),   Names::tr("Game")}[static_cast<int>(action)];
}

std::optional<daleks::Move> moveOf(Action action)
{
    const auto index = static_cast<std::size_t>(action);
    return index < moveLetters.size() ? daleks::moveFromLetter(moveLetters[index]) : std::nullopt;
}

Action actionOf(daleks::Move move)
{
    return static_cast<Action>(moveLetters.find(static_cast<char>(move)));
}

Cell wayOf(Action action)
{
    const int index = static_cast<int>(action);
    return action <= Action::SouthEast ? Cell{index % 3 - 1, index / 3 - 1} : Cell{};
}

QKeyCombination Keys::keyOf(Action action) const
{
    const QKeySequence stored(m_preferences[Preference<QString>{bindingOf(action).setting, {}}],
                              QKeySequence::PortableText);
    return stored.count() == 1 && stored[0].key() != Qt::Key_unknown ? stored[0] : bindingOf(action).usual;
}

QString Keys::labelOf(Action action) const
{
    return QKeySequence(keyOf(action)).toString(QKeySequence::NativeText);
}

std::optional<Action> Keys::actionFor(const QKeyEvent& key) const
{
    const auto code = static_cast<Qt::Key>(key.key());
    if (code == Qt::Key_unknown)
        return std::nullopt;
    // With Num Lock on, the keypad's Insert and Delete arrive as 0 and the decimal mark.
    if (key.modifiers().testFlag(Qt::KeypadModifier) &&
        (code == Qt::Key_0 || code == Qt::Key_Period || code == Qt::Key_Comma))
        return code == Qt::Key_0 ? Action::Blast : Action::Teleport;
    for (const QKeyCombination pressed :
         {QKeyCombination(key.modifiers() & Qt::ShiftModifier, code), QKeyCombination(code)}) {
        if (const auto action = firstAction([&](Action each) { return keyOf(each) == pressed; }))
            return action;
    }
    if (code >= Qt::Key_1 && code <= Qt::Key_9)
        return actionOf(static_cast<daleks::Move>(code));
    return code == Qt::Key_Clear ? Action::Stay
                                 : firstAction([&](Action each) { return bindingOf(each).other == code; });
}

Result<std::optional<Action>> Keys::bind(Action action, QKeyCombination key)
{
    if (key.keyboardModifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return fail(Names::tr("Keys with Ctrl, Alt or Meta belong to the menus."));
    const bool isFunctionKey = key.key() >= Qt::Key_F1 && key.key() <= Qt::Key_F35;
    if (isFunctionKey ||
        QList{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Escape, Qt::Key_Tab, Qt::Key_Backtab, Qt::Key_unknown}
            .contains(key.key()))
        return fail(Names::tr("That key is needed for something else."));
    key = QKeyCombination(key.keyboardModifiers() & Qt::ShiftModifier, key.key());
    const auto other = firstAction([&](Action each) { return each != action && keyOf(each) == key; });
    if (other)
        store(*other, keyOf(action));
    store(action, key);
    return other;
}

void Keys::reset()
{
    for (const Binding& binding : bindings)
        m_preferences.set(Preference<QString>{binding.setting, {}}, QString());
}

void Keys::store(Action action, QKeyCombination key)
{
    m_preferences.set(Preference<QString>{bindingOf(action).setting, {}}, QKeySequence(key).toString());
}

Cell nearestWay(Cell offset)
{
    // 5/12 is the tangent of half the angle between two ways.
    const auto counts = [](std::int64_t part, std::int64_t other) {
        return 12 * std::abs(part) > 5 * std::abs(other);
    };
    return signs({counts(offset.x, offset.y) ? offset.x : 0, counts(offset.y, offset.x) ? offset.y : 0});
}

} // namespace gridcade::app
