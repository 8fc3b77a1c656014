#pragma once

#include "app/lemonade/morning_controls.h"
#include "app/lemonade/play_controls.h"

namespace gridcade::app {

enum class EveningTab : std::uint8_t { Books, Opinions, Trends };

/// The controls for the business rules. They are in force only while the session has such a game.
class BusinessControls final : public PlayControls {
    Q_OBJECT
public:
    enum class Direction : std::uint8_t { Up, Down, Left, Right };

    explicit BusinessControls(const ControlsContext& context);

    const lemonade::Game& game() const { return *session().businessGame(); }

    /// Gives the action to the session, and shows its effect or why there was none.
    void perform(const Result<lemonade::Action>& action);
    /// Does the same, and first brings the tab that shows the change to the front.
    void performOn(MorningTab tab, const Result<lemonade::Action>& action);
    /// Asks first if later days would be undone.
    void retry(int morning);

    /// The keys for price, recipe and stock act on this drink, in the morning and in the day.
    const lemonade::Drink& selectedDrink() const;
    void selectDrink(lemonade::Product product);
    void selectNextDrink();

    MorningControls& morning() { return m_morning; }
    MorningTab morningTab() const { return m_morningTab; }
    void setMorningTab(MorningTab tab);
    EveningTab eveningTab() const { return m_eveningTab; }
    void setEveningTab(EveningTab tab);
    bool showsFootfall() const { return m_showsFootfall; }
    void toggleFootfall();
    bool showsPaper() const { return m_showsPaper; }
    void togglePaper();

    bool isPlacingSigns() const { return m_signCursor.has_value(); }
    void setPlacingSigns(bool placing);
    /// These two need the sign cursor.
    void moveSignCursor(Direction direction);
    void toggleSignAtCursor();

    /// Goes back to the view that a phase begins with.
    void resetView();

    void changePrice(int steps) override;
    bool canDismiss() const override;
    void dismiss() override;
    void pressPointer(QPointF point) override;
    void movePointer(QPointF point) override;
    void updateScene() override;
    QString keyHints() const override;
    QString tip() const override;

Q_SIGNALS:
    void retryMenuWanted();
    void standWanted();
    void buyOutWanted();
    /// The keys should go to the first button of the tab in front.
    void listWanted();

private:
    bool isFootfallInView() const;
    void setSignCursor(Cell tile);
    QString offerHints() const;
    QString morningHints() const;
    bool isSheetInView() const;

    MorningControls m_morning{*this, canvas()};
    lemonade::Product m_selectedDrink = lemonade::Product::Lemonade;
    MorningTab m_morningTab = MorningTab::Stock;
    EveningTab m_eveningTab = EveningTab::Books;
    std::optional<Cell> m_signCursor;
    bool m_showsFootfall = false;
    bool m_showsPaper = true;
};

} // namespace gridcade::app
