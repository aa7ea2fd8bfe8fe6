"""Every number that shapes play. The values are in `assets/tuning.yaml`."""


class Tuning:
    # Running
    slowest: float  # yd/s: top speed at a speed rating of 0
    fastest: float  # yd/s: and at 100
    burst: float  # yd/s2: the most that a player gains from a standstill
    sprint_seconds: float  # s: the time constant with which he nears top speed
    grip: float  # yd/s2: the most that he can turn
    braking: float  # yd/s2: and brake, which studs do better
    jostle: float  # yd/s2: the most that his legs and other bodies together change his velocity
    momentum_seconds: float  # s: for which players expect an old velocity to outweigh a new one
    cut_speed: float  # yd/s: what a receiver slows to for a square cut
    route_pace: float  # share of top speed on a route, with his head turned for the ball
    vertical_pace: float  # the same on a route straight downfield
    passer_pace: float  # share of top speed with the ball, and his eyes downfield
    traffic_speed: float  # yd/s: above which a carrier with tacklers ahead cannot use all his speed
    traffic_share: float  # share of the rest that he can
    return_share: float  # the same on a return, which has more room
    sweep_share: float  # added to that while he runs across the backfield, and picks no holes
    breakaway_pace: float  # share of top speed with nobody ahead of him
    fresh_yards: float  # yd into a long gain, from which he tires
    tiring: float  # share of his speed that he has lost 20 yards later
    stumbling_pace: float  # share of top speed while off balance
    backpedal_pace: float  # share of top speed while he faces backward
    turn_rate: float  # rad/s, roughly: at which he turns his body

    # The snap
    stance_scatter: float  # yd: deviation of a stance off the line
    first_step_seconds: float  # s: mean time to the first step
    first_step_spread: float  # s: width of its range
    first_step_veer: float  # rad: deviation of its direction
    snap_speed: float  # yd/s
    shift_speed: float  # yd/s: the mean of a man who moves before the snap
    motion_speed: float  # yd/s: the most that a man in motion has at the snap

    # Seeing
    perception_seconds: float  # s: how far behind a runner's seen velocity is
    read_seconds: float  # s: what a defender needs to react to what the offense shows
    key_seconds: (
        float  # s more to read run blocking, for each yard that he is deeper than a linebacker
    )
    back_turned_seconds: float  # s more when the ball is behind him
    windup_tell_seconds: float  # s less for a throw, which the wind-up gives away
    pass_first_seconds: float  # s more to give up a gap for a pass
    fake_seconds: float  # s: how long a fake hides the ball
    selling_seconds: float  # s that a back needs after a fake, to straighten up and run
    pitch_yards: float  # yd: the longest toss
    wildcat_fake: float  # share of that for a runner's fake, since every eye is on him
    bite_chance: float  # that a defender who sees a pump fake plants his feet
    bite_seconds: float  # s: for which he does
    switch_seconds: float  # s: from a coach's switch to the new plan

    # Blocking
    block_reach: float  # yd
    whiff_chance: float  # per yd/s of closing speed
    pick_up_yards: float  # yd that a run blocker goes for a man who is about to be at the line
    dodge_chance: float  # more in the open field, per yd/s by which his man is faster
    protection_seconds: float  # s: mean life of a pass block between equals
    run_block_seconds: float  # s: of a run block at the line
    open_field_block_seconds: float  # s: of a block away from the line
    second_block_seconds: float  # s: of a block on a man who has already beaten one
    return_block_seconds: float  # s: of a block on a kick return
    return_whiffs: float  # share of the usual whiffs that such a blocker makes
    return_reach: float  # yd: from which he gets a piece of his man
    running_start: float  # how much sooner a pass block fails, per yd/s more that the rusher brings
    block_rating_weight: float  # share of that life per unit of rating edge
    double_team_rate: float  # how fast a block fails with a second blocker leaning in
    double_team_drive: float  # yd/s that he adds to its drive
    lost_leverage_rate: float  # how much faster a block fails once the ball is off to the side
    escape_rate: float  # and for each yard by which the passer has left the pocket
    pocket_seconds: float  # after the snap, from which rushers wear the pocket down
    wear_rate: float  # and the extra rate at which blocks run out, for each second more
    beaten_seconds: float  # s: until a beaten blocker recovers
    chip_reach: float  # yd: within which a blocker who has a man can hold up another
    chip_seconds: float  # s: for which he does
    pocket_push: float  # yd/s: at which a rusher walks his blocker back
    run_block_drive: float  # yd/s: at which a run blocker moves his man
    drive_spread: float  # yd/s: deviation of both
    blocked_speed: float  # yd/s: at which a blocked man works sideways

    # Carrying
    vision_seconds: float  # s: how far ahead a carrier looks
    expected_pace: float  # share of top speed that he counts on
    feared_pace: float  # share of top speed that he expects of a free defender
    blocked_threat: float  # weight of a blocked defender beside a free one
    fall_forward_seconds: float  # s: of running that he counts on after contact
    momentum_lean: float  # yd of gain that keeping his course is worth, per yd/s
    hole_lean: float  # yd of gain that heading for the called hole is worth
    sideline_yards: float  # yd of gain that ending his run out of bounds is worth
    clock_yards: float  # yd: the same, for or against, when that stops the clock
    move_seconds: float  # s: for which a juke, a stiff-arm, a lunge or a swat lasts
    juke_rate: float  # chance at each decision that he jukes unasked, for a skill of 100
    juke_cost: float  # share of his speed
    juke_speed: float  # yd/s: at which he steps aside
    juke_chance: float  # added to the chance of a missed tackle
    stiff_arm_cost: float  # share of his speed
    stiff_arm_chance: float  # added to that chance, for a tackler at his side

    # Pursuit and tackling
    expected_burst: float  # yd/s: upfield speed that a chaser adds to what he sees
    escape_burst: float  # yd/s: the same for a rusher, on a passer who may yet throw
    pursuit_pace: float  # share of top speed that he counts on
    last_man_pace: float  # the same for the last man
    last_man_patience: float  # s: from a runner, at which the last man has stopped coming up
    last_man_eagerness: float  # yd/s at which he comes up, for each second more that he has
    last_man_lead: float  # yd that he gives a runner to turn upfield, per (yd/s)2 across
    last_man_slack: float  # yd that he is content to be to the side, for each yard in front
    last_man_brake: float  # yd/s2: braking that he counts on as he gets in front
    makeshift_brake: float  # yd/s2: the same for one who must stop a return
    last_man_depth: float  # yd: the nearest that he comes until the ball is at the line
    pursuit_reach: float  # yd: how near he means to come
    pursuit_hurry: float  # yd short that he would rather be than a second late
    gamble_yards: float  # yd from a pass at which he still plays the ball
    last_man_gamble: float  # yd: the same for a deep defender with nobody behind him
    leverage_share: float  # share of the sideways gap that he keeps as leverage
    contain_share: float  # the same for the man with contain
    breakdown_speed: float  # yd/s: what he slows to in front of the runner
    fill_depth: float  # yd: where an underneath defender meets run blocking
    fill_spread: float  # share of his stance's width from the back that he keeps meanwhile
    flow_seconds: float  # s: of a back's sideways run that he allows for
    tackle_reach: float  # yd
    missed_tackle_chance: float  # between equals, at half stretch
    square_hit: float  # share of that chance that is left when he hits squarely
    last_man_misses: float  # share of it left to the last man, who wraps up and goes for no big hit
    lunge_misses: float  # share of it left to one who times a lunge
    makeshift_misses: float  # times that chance, for those who must stop a return
    tackle_rating_weight: float  # share of that chance per unit of rating edge
    arm_tackle_chance: float  # per tick, for a man who is blocked or has not seen the hand-off
    missed_tackle_seconds: float  # s: until he is up again
    overreach_seconds: float  # s: the same after a lunge or a swat
    broken_tackle_seconds: float  # s: for which the carrier is off balance
    fall_yards: float  # yd that he fights for once he is wrapped up, between equals
    fall_rating_weight: float  # share of that per unit of edge in power
    leg_drive: float  # yd/s: at which he does
    tackle_seconds: float  # s: from the hit to the whistle
    rally_yards: float  # yd: from which teammates come to help
    shove_yards: float  # yd from a sideline within which a tackler rides his man out
    fumble_chance: float  # per tackle
    strip_sack_chance: float  # per tackle of a passer
    release_chance: float  # that a passer who has begun his throw gets it off as he is hit
    recovery_chance: float  # per tick, for the nearest man within reach
    scoop_chance: float  # that he stays on his feet

    # Coverage
    man_gain: float  # 1/s: how hard a man defender closes on his spot
    back_hip: float  # yd that he trails a receiver across, for each yard that he is on top
    back_lead: float  # s of a back's way across that he allows for
    flare_seconds: float  # s of a back's way across by which a corner tells that he is coming out
    release_weight: float  # share of a back's speed upfield that tells he is not coming out
    crack_share: float  # share of the way that he follows a receiver who goes in to block
    stem_tolerance: float  # yd/s across that he ignores in a receiver who is going upfield
    against_the_grain: float  # share of that closing that he does against a receiver's course
    depth_brake: float  # yd/s2: braking that he counts on as he mends his cushion
    deep_brake: float  # yd/s2: the same for a deep defender, who has nobody behind him
    recovery_gain: float  # 1/s: how hard a defender wins back his cushion
    closing_brake: float  # yd/s2: braking that he counts on as he closes
    come_up_speed: float  # yd/s: the most at which he comes toward the line before a throw
    inside_leverage: float  # yd: by which he stays inside his man
    shade_yards: float  # yd: the same when the call gives him a side
    least_cushion: float  # yd: that he keeps with nobody behind him
    safe_cushion: float  # yd: over a receiver at the line, with nobody behind him
    sticks_cushion: float  # yd: what a defender keeps over a receiver who is at the line to gain
    cushion_depth: float  # yd: the depth of a route at which none of that is left
    side_cushion: float  # yd more for each yard that he is off to the side
    sideline_room: float  # yd along the sideline that a cover man leaves to it
    helped_cushion: float  # share of all that which he keeps under a safety
    sideways_threat: float  # share of a receiver's speed across that he fears upfield
    mismatch_cushion: float  # s: cushion added for each yd/s by which the receiver is faster
    undercut_yards: float  # yd: by which a second man plays under a receiver
    jam_chance: float  # that a press holds a receiver up, between equals
    jam_seconds: float  # s: for which it does
    reroute_reach: float  # yd from which he can hold up a man who comes out of the backfield
    depth_gain: float  # 1/s: how hard he closes one that is too large
    man_floor: float  # yd: the nearest that he comes to the line
    zone_gain: float  # 1/s
    ball_pull: float  # share of the ball's way across that a landmark follows
    zone_shift: float  # share of the way to the formation's middle that zones and safeties slide
    depth_first: float  # the most of his speed that staying on top may take from staying level
    receiver_burst: float  # s of a receiver's gathering speed that a defender allows for
    receiver_cut: float  # s: the same, across the field
    drop_speed: float  # yd/s: of an underneath defender on the way to his landmark
    zone_cushion: float  # yd: that he keeps over a receiver who is going upfield
    zone_floor: float  # share of his landmark's depth to which he comes up
    sticks_room: (
        float  # yd short of the line to gain that an underneath defender concedes on a late down
    )
    sink_share: float  # share of his zone's radius past its landmark to which he follows a route
    idle_sink: float  # yd/s at which the zone of a man with nobody to cover gets deeper
    deep_floor: float  # as `zone_floor`, for a deep defender with a man of his own
    help_floor: float  # the same for one who is the second man
    run_support_depth: float  # yd: to which a deep defender comes up on run blocking
    support_width: float  # yd from the ball, beyond which he keeps his man on run blocking
    edge_yards: float  # yd outside the ball that a deep corner with no man stays against a run
    safety_edge: float  # yd: the same for a safety who has half the field
    wildcat_depth: float  # yd deeper that he and the last man stay when a runner takes the snap
    wildcat_range: (
        float  # yd behind the line within which a wildcat gets a man before the receivers
    )
    speed_respect: float  # s: yd deeper that they stay for each yd/s by which the back is faster
    misdirection_depth: float  # yd deeper that they stay when two backs come for the ball
    apex_yards: float  # yd: the most that a linebacker lines up inside a split receiver
    flanker_speed: float  # yd/s: above which a receiver needs a corner, wherever he stands
    creep_yards: float  # yd: by which a safety comes down to even the numbers in the box
    help_pull: float  # share of the way from his landmark to a receiver whom he helps on
    crosser_speed: float  # yd/s away from his zone, at which a deep defender lets a short route go
    crosser_depth: float  # yd past the line, from which he stays with a crosser all the way
    help_range: float  # yd: from a receiver, beyond which an underneath defender stays at home
    tuck_seconds: float  # s after which all can see that a runner has put the ball away
    relief_yards: float  # yd from his man, within which a man defender frees a deep one to help
    backpedal_speed: float  # yd/s: of a deep defender whom nobody threatens
    deep_cushion: float  # yd: kept over the deepest receiver
    safety_cushion: float  # yd: the same for a safety, who has nobody behind him
    help_cushion: float  # yd: the same when he is the second man
    help_fade: float  # yd of that which he gives up for each yard that a deep route goes on
    most_cushion: float  # yd over a receiver, beyond which he drops no farther
    coverage_seconds: float  # s: how far ahead the defense looks when it shares out receivers
    feared_burst: float  # yd/s: that it expects a receiver on his stem to add
    run_threat: float  # yd: the depth of a route that a safety fears as much as run blocking
    keeper_threat: float  # yd: and as much as a passer who is making for the line
    keeper_fade: float  # yd less for each yard that he is still behind it
    help_danger: float  # how much he minds a route's depth, beside how far off it is
    mismatch_help: float  # yd deeper that a route counts for help, per yd/s that his man is slower
    open_help: float  # yd: the same, per yard that his man is off to the side
    backfield_fade: (
        float  # yd shallower that a route counts for help, per yard that he is behind the line
    )
    trade_cost: float  # yd: that a man defender must save before he leaves his own man
    spare_cost: float  # yd: the same when his own man blocks or stands about
    mismatch_cost: float  # yd: added for each yd/s by which the receiver is faster
    force_depth: float  # yd behind the line inside which a passer on the move gets a man first
    plaster_depth: float  # yd behind the line beyond which nobody leaves a route for the passer
    force_range: float  # yd from the passer beyond which nobody leaves a receiver for him
    hand_off_cost: float  # yd: that a change of defender must save
    leaving_cost: float  # yd more if he must leave another route
    deserting_cost: float  # and more again if he is in man coverage
    zone_cost: float  # yd: by which a zone defender is dearer than the receiver's own man
    stray_cost: float  # yd more for each yard that the receiver is outside his zone
    carry_cost: float  # yd more for an underneath defender on a deep route
    peel_cost: float  # yd: that a blitzer must save before he takes a receiver instead
    peel_speed: float  # yd/s toward his side at which a pitch man draws a free rusher
    peel_depth: float  # yd that he then stays in front of him
    on_top_share: float  # share of his distance that counts while he is deeper than the receiver
    waiting_weight: float  # weight of the distance to a man who has not gone out
    come_down_cost: float  # yd more for a deep defender on a short one

    # Passing
    windup_seconds: float  # s: from the decision to the release
    throw_speed: float  # yd/s: the part of flight time that grows with distance
    throw_loft: float  # s/yd2: and with its square
    back_foot_float: float  # share more flight time for each yd/s at which he is drifting
    lob_time: float  # share more flight time for a lob
    expected_reaction: float  # s: after which the passer expects the defense to break on a throw
    open_yards: float  # yd: the margin that counts as open at the line
    depth_boldness: float  # yd less for each yard downfield
    deep_boldness: float  # yd less again for each yard of a deep shot
    wide_open_yards: float  # yd: more than that, beyond which more is no better
    wanted_depth: float  # yd: the least depth that he looks for first
    check_down_weight: float  # yd more that he wants for each yard short of it
    stem_patience: float  # times that, while another receiver has yet to break
    patience_seconds: float  # s: by which he has stopped minding
    sticks_weight: float  # yd more for each yard short of the line to gain, on a late down
    misjudgement: float  # yd: deviation of the passer's view of that margin
    rush_fear: float  # times a rusher's closing speed that the passer allows for
    rusher_burst: float  # yd/s that he expects him to add
    hot_seconds: float  # s: from a free rusher, at which he cuts his drop short
    blitz_seconds: float  # s: the same for one whom nobody has blocked
    flush_seconds: float  # s: and at which he runs from him
    flush_speed: float  # yd/s
    collapse_yards: float  # yd: within which even a blocked rusher hurries him
    pocket_speed: float  # yd/s: at which he edges away from a blocked one
    climb_speed: float  # yd/s: at which he steps up
    scramble_yards: float  # yd: that he counts on gaining after the first man has a chance at him
    tuck_depth: float  # yd behind the line from which a scrambler no longer looks to throw
    on_the_run_yards: float  # yd more open than usual that a receiver must be until then
    bail_out_seconds: float  # s: from a rusher, at which he throws it away instead
    scramble_fear: float  # share of top speed that he then expects of a free defender
    closing_fear: float  # or, if that is more, times the speed at which the man is already coming
    scramble_blocked_threat: float  # weight that he then gives a blocked one beside a free one
    head_start: float  # yd more that he counts on for each yd/s at which he is already going
    full_stride_yards: float  # yd: the throw that he steps right into
    pocket_half_width: float  # yd
    throw_error: float  # yd
    throw_error_per_yard: float  # yd/yd
    long_throw_error: float  # yd/yd2
    lead_error: float  # yd for each yard by which he must lead a receiver across his line of sight
    placing_error: float  # yd for each yard by which a coach moves the throw off his path
    across_error: float  # how hard a yard across the field makes a throw, beside a yard downfield
    height_error: float  # share of that error in height
    pressure_error: float  # share added with a rusher in his face
    running_error: float  # share added for each yd/s at which he is running

    # Catching
    catch_reach: float  # yd
    finding_seconds: float  # s: that a receiver needs to judge a ball's flight
    drop_chance: float  # of a perfect ball
    surprise_drop_chance: float  # of one thrown to a man who is running no route
    gather_seconds: float  # s: for which a receiver slows to secure the ball
    in_stride_yards: float  # yd: the depth from which he runs under it and does not slow
    contest_reach: float  # yd: within which a defender can spoil a catch
    breakup_chance: float  # with the defender right at the ball
    playing_yards: float  # yd: the depth of a throw at which he has all of that chance
    quick_breakup: float  # share of that chance that is left on a throw to the line
    back_turned_breakup: float  # share of that chance left to a man who has not found the ball
    swat_chance: float  # that a timed swat right at the ball gets one that he would have missed
    pick_chance: float  # that a well-placed defender holds on to a ball that he touches
    trailing_pick_share: float  # share of that chance left when the receiver is better placed
    lane_tip_chance: float  # for a ready defender right in the lane
    line_tip_chance: float  # for anyone else
    pop_up_chance: float  # that a touched ball stays up
    turnover_seconds: float  # s: that the offense needs to turn after an interception

    # Kicking
    punt_seconds: float  # s: from catching the snap to the kick
    place_kick_seconds: float  # s
    punt_yards: float  # yd: from the foot
    punt_hang_seconds: float  # s
    kickoff_yards: float  # yd
    place_kick_yards: float  # yd: carry
    kick_length_error: float  # deviation, as a share
    kick_aim_error: float  # rad
    kick_lift_error: float  # deviation of how steeply it rises, as a share
    ordered_kick_error: float  # share of those errors left in a kick that a coach aims
    onside_catch_chance: float  # that a man under an onside kick holds it
    muff_chance: float  # per kick fielded
    fair_catch_yards: float  # yd: a returner with a free opponent this near does not run
