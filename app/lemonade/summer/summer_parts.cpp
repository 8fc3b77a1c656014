#include "app/lemonade/summer/summer_parts.h"

#include "app/lemonade/words.h"
#include "app/ui/icons.h"
#include "app/ui/stars.h"
#include "app/ui/widgets.h"
#include "core/lemonade/people/cast.h"

namespace gridcade::app {

using namespace lemonade;

QWidget* makeGoalList(const std::vector<StarGoal>& goals)
{
    QWidget* list = stack({}, 5);
    list->setObjectName("goals");
    for (const StarGoal& goal : goals) {
        auto* line = new QWidget;
        QHBoxLayout* row = rowOf({makeStar(goal.isMet, 22)}, line);
        row->addWidget(wrappedLabel(goal.text), 1);
        if (!goal.result.isEmpty())
            row->addWidget(plainLabel(goal.result, goal.isMet ? "heading" : "quiet"));
        list->layout()->addWidget(line);
    }
    return list;
}

QWidget* makeCaptioned(const QString& caption, QWidget* value)
{
    return stack({plainLabel(caption, "caption"), value}, 0);
}

QWidget* makeCaptioned(const QString& caption, const QString& value)
{
    return makeCaptioned(caption, plainLabel(value, "figure"));
}

QWidget* makeFriendRow(const Kit& kit, int side)
{
    if (kit.friends.empty())
        return plainLabel(Lemonade::tr("None yet"), "quiet");
    auto* portraits = new QWidget;
    QHBoxLayout* row = rowOf({}, portraits);
    row->setSpacing(2);
    for (const Friendship& friendship : kit.friends) {
        const CastSpec& person = specOf(friendship.who);
        QLabel* portrait = iconLabel(artIcon("town/" + portraitPathOf(friendship.who)), side);
        portrait->setAccessibleName(person.name);
        portrait->setToolTip(Lemonade::tr("%1: you have met %2 of %3 requests.")
                                 .arg(person.name)
                                 .arg(friendship.requestsMet)
                                 .arg(requestsPerStory));
        row->addWidget(portrait);
    }
    row->addStretch();
    return portraits;
}

void replaceContent(QWidget& holder, QWidget* content)
{
    qDeleteAll(holder.findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    holder.layout()->addWidget(content);
    content->show();
}

} // namespace gridcade::app
