# Roundabout answers to the questions of the car's book_table flow, written by a model. {people}, {time} and {date} are
# the slots' values; {other} is a number that is none. Each line is said with an aside before or after it, or alone.
- questions: { people: For how many people?, time: At what time? }
  joint: ", "
  values:
    people: [two, three, four, five, six, seven, eight, ten, "3", "6", "12", four people, six people]
    time: [seven, eight, six, half past six, quarter to eight, "7:30", 8 pm, noon, six thirty, seven o'clock, "6:45 pm"]
    date: [tomorrow, today, Friday, Saturday, next Monday]
    other: [two, three, ten, five]
  asides: [let me think, I suppose, if that works, hang on, well, to be honest, give me one second, that one is tricky, I guess, Sam says so]
  people:
    - "counting the kids we are {people}"
    - "{people} of us are coming"
    - "it will be {people} including my mother"
    - "Anna is joining so that makes {people}"
    - "we should be about {people} in the end"
    - "better say {people} to be safe"
    - "the whole team is {people}"
    - "there will be {people} at the table"
    - "{people} if grandpa comes"
    - "not {other} but {people} this time"
    - "we were {other} but now we are {people}"
    - "{other} dropped out so we are {people}"
    - "{people} altogether and {other} of them are children"
    - "we'll be {people} and we'd like to come {date}"
    - "my lot comes to {people}"
  time:
    - "we could get there by {time}"
    - "{time} would suit the others"
    - "Anna thinks {time} is best"
    - "somewhere around {time} after the film"
    - "I finish work late so {time}"
    - "let's aim for {time} then"
    - "not {other} but {time} this time"
    - "{date} works and {time} would be ideal"
    - "the {other} of us can manage {time}"
    - "everybody is free from {time} on"
    - "we usually eat at {time}"
    - "the meeting runs until {other} so {time}"
    - "how does {time} {date} sound to you"
  neither:
    - "no one has told me yet"
    - "which one do you mean"
    - "one moment I have to ask"
    - "my sister is the picky one"
    - "give me {other} minutes to find out"
    - "we went there {other} years ago"
    - "I have been driving for {other} hours"
    - "does it have {other} stars"
    - "it is about {other} miles away"
    - "my son turns {other} soon"
    - "what a long day it has been today"
    - "I am not sure"
    - "let me check one more thing"
    - "she is the one who organises it"
    - "I have {other} messages to read first"
    - "wait {other} seconds please"
    - "one of them has not answered"
    - "the last one was too loud"
- questions: { people: 请问几位？, time: 订几点？ }
  joint: "，"
  values:
    people: [两个人, 三个人, 四个, 五个, 六位, 七个人, 八位, 十个人, 5个人, 三位]
    time: [七点, 六点半, 晚上八点, 中午十二点, 七点一刻, 下午五点, 6点, 八点]
    date: [明天, 今天, 周五, 后天, 星期六]
    other: [两, 三, 十, 五]
  asides: [我想一下, 应该是吧, 等一下, 这样吧, 可以的话, 我看一看, 差不多, 嗯]
  people:
    - 算上孩子一共{people}
    - 我们一起去的有{people}
    - 小李也来那就是{people}
    - 加上我妈总共{people}吧
    - 大概{people}左右够了
    - 我们一家{people}都去
    - 同事也要来所以{people}
    - 本来是{other}个现在变成{people}了
    - 不是{other}个是{people}才对
    - "{people}应该坐得下"
    - 我们{people}想{date}过去
  time:
    - 我们下班晚{time}才能到
    - 大家都说{time}比较合适
    - 看完电影差不多{time}吧
    - 孩子一般{time}吃饭
    - "{time}左右一定能到"
    - "{date}有空那就{time}过去"
    - 早一点的话{time}也行
    - 我们{other}个人{time}一起到
  neither:
    - 我得先问一下他们
    - 他们一直没回我
    - 你说的是哪一个
    - 给我{other}分钟想想
    - 那家店{other}年前去过
    - 离这里还有{other}公里
    - 我有一点饿了
    - 今天真是累坏了
    - 还不一定呢
    - 过一会儿再说吧
    - 我先打一个电话
    - 跟上次一样就怕坐不下
    - 我跟家里商量一下
