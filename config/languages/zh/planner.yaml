# What the planner says by itself. All that it says about an action comes from the outcome, as for any command.
replies:
  one_moment: 请稍等。
  plan_unmet: 条件不满足，就先不动了。
  plan_unmet_rest: 条件不满足，其余的就不动了。
  plan_failed: 这句话我暂时处理不了，直接的指令还可以用。
  plan_unclear: 我不确定要调什么。您想调哪一项，怎么调？
  plan_unable: 这辆车做不到这一点。
  plan_idle: 现在没有需要调整的。
  plan_unfinished: 剩下的我没能完成。
  plan_tool: "{noun}" # never said: a tool is also found by this name
